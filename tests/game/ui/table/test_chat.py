from tests.support.situations import SITUATIONS
from tools.translations.pseudo_language import disguise


def test_a_quick_phrase_is_said_in_the_senders_language(pseudo_language, ui):
    SITUATIONS["chat"](ui)
    ui.click("Nice move!")
    assert ui.session.guest.chat[-1].text == disguise("Nice move!")
