"""The ending of a game: the tour of the players, the winner, the remarks and the postcard."""
