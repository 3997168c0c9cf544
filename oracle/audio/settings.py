"""The tables of `config.toml` that hearing and speaking read."""

from pathlib import Path
from typing import Annotated, Literal, Protocol, Self

from pydantic import Field, field_validator, model_validator

from oracle.common.assets.manifest import load_manifest
from oracle.common.settings import Section
from oracle.core.voiceprints import MODEL as VOICES_MODEL

WHISPER = "whisper-base.en"
_Pause = Annotated[float, Field(ge=0.1, le=10, strict=True)]


class AudioSettings(Section):
    input: int | str | None = None
    output: int | str | None = None
    voice: str = "piper-ljspeech"
    speaker_rests: bool = Field(default=True, strict=True)
    echo_tail_s: float = Field(default=0.2, ge=0, le=5, strict=True)

    @field_validator("voice")
    @classmethod
    def _is_pinned(cls, voice: str) -> str:
        voices = [name for name in load_manifest() if name.startswith("piper-")]
        if voice not in voices:
            raise ValueError(f"choose one of {', '.join(voices)}")
        return voice


class RecogniserSettings(Section):
    engine: Literal["whisper", "vosk"] = "whisper"
    vosk_model: str | None = None
    threads: int = Field(default=2, ge=1, le=64, strict=True)

    @model_validator(mode="after")
    def _vosk_has_a_model(self) -> Self:
        if self.engine == "vosk" and not self.vosk_model:
            raise ValueError("vosk needs `vosk_model`, a model's folder or name")
        return self


class OwnWakeModel(Section):
    path: Path
    phrase: str = Field(pattern=r"\w", max_length=60)


class WakeSettings(Section):
    threshold: float = Field(default=0.5, gt=0, lt=1, strict=True)
    models: tuple[OwnWakeModel, ...] = ()


class TurnSettings(Section):
    """The silence that ends a turn, by how finished the words sound."""

    closed_s: _Pause = 0.16
    familiar_s: _Pause = 0.32
    open_s: _Pause = 0.6
    unknown_s: _Pause = 0.9
    trailing_s: _Pause = 2.0
    after_wake_s: _Pause = 1.5
    early: bool = Field(default=True, strict=True)
    longest_s: float = Field(default=15, ge=3, le=28, strict=True)


class SoundSettings(Section):
    audio: AudioSettings = AudioSettings()
    recogniser: RecogniserSettings = RecogniserSettings()
    wake: WakeSettings = WakeSettings()
    turns: TurnSettings = TurnSettings()

    @property
    def models_in_use(self) -> list[str]:
        whisper = [WHISPER] if self.recogniser.engine == "whisper" else []
        return ["silero-vad", "openwakeword-features", VOICES_MODEL, *whisper, self.audio.voice]


class Setup(Protocol):
    """What hearing needs of a home."""

    @property
    def settings(self) -> SoundSettings: ...
    def own_wake_models(self) -> tuple[tuple[str, Path], ...]: ...
    def resolve(self, path: Path) -> Path: ...
