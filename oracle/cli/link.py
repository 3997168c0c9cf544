"""`oracle pair` and `oracle unpair`."""

from oracle.cli.options import HomeOption, JsonOption, print_json
from oracle.home import Home
from oracle.link.pairing_code import PairingCode


def pair(code: str, as_json: JsonOption = False, home: HomeOption = None) -> None:
    """Pair with a Brain, using a code from `oracle-brain pair`."""
    from oracle.link import pairing

    brain = pairing.pair(Home(home).gate(), PairingCode.read(code))
    if as_json:
        print_json({"url": brain.url, "identity": brain.identity})
    else:
        print(f"Paired with the Brain at {brain.url}")


def unpair(home: HomeOption = None) -> None:
    """Stop talking to the Brain. What it has mirrored stays there until it is erased."""
    gate = Home(home).gate()
    with gate.exclusive():
        left = gate.post.brain
        gate.leave_brain()
        gate.post.pair(None, gate.user)
    print("No Brain is paired")
    if left:
        print(f"The one at {left.url} keeps its copy, with anything forgotten while it was away.")
