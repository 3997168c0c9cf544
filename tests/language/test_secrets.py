import pytest

from oracle.common.grammar.secrets import holds_a_secret
from oracle.common.protocol.talk import NOTE_KEPT, WITHHELD
from oracle.common.protocol.wire import SECRET_KEPT


@pytest.mark.parametrize(
    "text",
    [
        "tell Ana the door code is 4417",
        "gate code 4417",
        "use PIN 9 0 2 1 at the bank",
        "the safe's combination, 12-34-56",
        "enter four four one seven as the alarm code",
        "collect the parcel with code XK42",
        "wifi password swordfish",
        "wifi password: correct horse",
        "the password for the router is swordfish",
        "change the Netflix password to swordfish",
        "use swordfish as my password",
        "swordfish is the wifi password",
        "pay Ana, account number 12345678",
    ],
)
def test_a_secret_that_is_named_and_given(text):
    assert holds_a_secret(text)


@pytest.mark.parametrize(
    "text",
    [
        "remind me at 5:30 to change my password",
        "remind me to reset my password tomorrow",
        "I'll remind you tomorrow at 10:30 AM: change my PIN.",
        "what's my wifi password",
        "give the door code to Ana",
        "buy 100 safety pins",
        "code review in room 101",
        "the dress code is smart",
        "my zip code is 02139",
        "call 555 0100 about flight BA249",
        "buy a combination lock for locker 214",
        NOTE_KEPT,
        SECRET_KEPT,
        WITHHELD,
    ],
)
def test_words_that_give_none_away(text):
    assert not holds_a_secret(text)
