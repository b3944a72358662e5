from collections import Counter

from tools.testing.party_simulation.party import Party


def test_parties_outlive_their_hosts_at_every_stage():
    counts = Counter()
    for seed in range(60):
        Party(seed, counts).run()
    assert all(counts[f"takeovers at the {stage}"] for stage in ("lobby", "game", "scores"))
    assert counts["hosts that stepped down"] and counts["old hosts that came back"]
