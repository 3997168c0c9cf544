"""Real words that Oracle never writes itself, so one in a file names the line that put it there."""

import re

_DOINGS = """kayak quilt yodel toboggan snorkel abseil parasail crochet lacquer harpoon shampoo
    tattoo ballast trowel scaffold moonwalk skateboard snowboard windsurf wallpaper"""
_THINGS = """gherkin kumquat parsnip quokka wombat narwhal ocelot gazebo pergola trombone ukulele
    bassoon zither hammock thimble sundial tadpole puffin pelican macaroon crumpet pretzel marigold
    hyacinth petunia begonia camellia obelisk"""
_ENDING_IN_Y = "anchov gooseberr mulberr wallab tapestr"
_ENDING_IN_E = "juggl whittl unicycl paraglid"

FORMS = {  # by the start that they share
    **{word: (word, f"{word}s", f"{word}ing") for word in _DOINGS.split()},
    **{word: (word, f"{word}s") for word in _THINGS.split()},
    **{start: (f"{start}y", f"{start}ies") for start in _ENDING_IN_Y.split()},
    **{start: (f"{start}e", f"{start}es", f"{start}ing") for start in _ENDING_IN_E.split()},
}
_ANY = re.compile("|".join(FORMS).encode())


def words_in(content):
    return {word.decode() for word in _ANY.findall(content.lower())}
