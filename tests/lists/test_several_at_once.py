"""More than one thing, or one list, in a line."""

from tests.dialogues import cases, check


@cases("""
add milk to my shopping list and eggs => milk and eggs
add oil to my shopping list and nails to my shed list | what's on my shed list => nails & !oil
can you put tea on my shopping list and rope on the camping list please => tea & camping list — rope
add rice to my shopping list and captions on => rice. & Captions on
""")
def test_no_part_is_dropped(hub, lines, wanted):
    check(hub, lines, wanted)


def test_a_message_whose_halves_end_alike_stays_whole(hub):
    turn = hub.say("hey oracle, text Anna I am at the shop and will leave the shop")
    assert turn.request.args["text"] == "I am at the shop and will leave the shop"
