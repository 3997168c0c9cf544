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
        "is swordfish a strong password",
        "would correct horse make a good passphrase?",
        "how safe is swordfish as a password",
        "is swordfish good enough for my bank password",
        "swordfish would be a bad password, right",
        "is swordfish my wifi password",
        "should my password be swordfish",
        "is 4417 a common PIN",
        "which password is better, swordfish or marlin",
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
        "what makes a strong password",
        "how do I choose a good password",
        "how long should a password be",
        "is my password safe in a browser",
        "how do password managers work",
        "which pin is ground",
        "what's the wifi password for room 101",
        "where did I write my wifi password",
        NOTE_KEPT,
        SECRET_KEPT,
        WITHHELD,
    ],
)
def test_words_that_give_none_away(text):
    assert not holds_a_secret(text)
