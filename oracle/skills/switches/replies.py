"""What this skill says."""

from enum import StrEnum


class SwitchLine(StrEnum):
    FOCUS_ON = "Focus on — the world's turned down."
    FOCUS_OFF = "Focus off. I'll speak up again."
    INCOGNITO_ON = "Incognito. Nothing's being kept."
    INCOGNITO_OFF = "Back on the record."
    CAPTIONS_ON = "Captions on."
    CAPTIONS_OFF = "Captions off."
    PROACTIVE_ON = "I'll keep watch."
    PROACTIVE_OFF = "I'll stay quiet unless you ask."
    CLOUD_ON = "Cloud on — I can reach further now."
    CLOUD_OFF = "Cloud off. Everything stays with you."
    LEDGER_ON = "Ledger on. I'll keep what I hear."
    LEDGER_OFF = "Ledger off. I'll keep only what you tell me."
    VEIL_DOWN = (
        "The Veil is down, and I've stopped listening. "
        "To lift it, use a long press or the phone app."
    )
    LOST = (
        "I lost my record of your switches, so the Veil is down and I'm not listening. "
        "Check them, then lift it with a long press or the phone app."
    )
    BUT_THE_WEATHER = "The exception is the weather, which has its own switch and is still on."
    CUT_SHORT = "So I haven't kept or sent that."
    CLOUD_HELD = "The cloud stays off while you're incognito."
    LEDGER_HELD = "Ledger on, but nothing's kept while you're incognito."
    CAPTIONS_HELD = "They'll show when focus ends."
    NO_BRAIN_FOR_CLOUD = "Or I will, once a Brain is paired."
    LEARNING_ON = "Learning on. I'll remember our conversations."
    LEARNING_OFF = "Learning off. I'll keep no more of our conversations."
