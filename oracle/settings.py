"""`config.toml`. config/oracle.toml describes every key."""

import tomllib
from pathlib import Path
from typing import Annotated, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from oracle.assets.manifest import load_manifest
from oracle.devices.settings import GlassesSettings, GpioSettings
from oracle.errors import OracleError, first_problem
from oracle.llm.settings import LlmSettings
from oracle.rapport.settings import RapportSettings
from oracle.recall.settings import MODEL, MemorySettings
from oracle.voices import MODEL as VOICES_MODEL

MAX_BYTES = 1_000_000
WHISPER = "whisper-base.en"

_Model = TypeVar("_Model", bound=BaseModel)
_Pause = Annotated[float, Field(ge=0.1, le=10, strict=True)]


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class AudioSettings(_Section):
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


class RecogniserSettings(_Section):
    engine: Literal["whisper", "vosk"] = "whisper"
    vosk_model: str | None = None
    threads: int = Field(default=2, ge=1, le=64, strict=True)

    @model_validator(mode="after")
    def _vosk_has_a_model(self) -> Self:
        if self.engine == "vosk" and not self.vosk_model:
            raise ValueError("vosk needs `vosk_model`, a model's folder or name")
        return self


class OwnWakeModel(_Section):
    path: Path
    phrase: str = Field(pattern=r"\w", max_length=60)


class WakeSettings(_Section):
    threshold: float = Field(default=0.5, gt=0, lt=1, strict=True)
    models: tuple[OwnWakeModel, ...] = ()


class TurnSettings(_Section):
    """The silence that ends a turn, by how finished the words sound."""

    closed_s: _Pause = 0.16
    familiar_s: _Pause = 0.32
    open_s: _Pause = 0.6
    unknown_s: _Pause = 0.9
    trailing_s: _Pause = 2.0
    after_wake_s: _Pause = 1.5
    longest_s: float = Field(default=15, ge=3, le=28, strict=True)


class Settings(_Section):
    oracle_session_s: float = Field(default=20, gt=0, le=3_600, strict=True)
    audio: AudioSettings = AudioSettings()
    recogniser: RecogniserSettings = RecogniserSettings()
    wake: WakeSettings = WakeSettings()
    turns: TurnSettings = TurnSettings()
    memory: MemorySettings = MemorySettings()
    rapport: RapportSettings = RapportSettings()
    glasses: GlassesSettings = GlassesSettings()
    gpio: GpioSettings = GpioSettings()
    llm: LlmSettings = LlmSettings()

    @property
    def models_in_use(self) -> list[str]:
        whisper = [WHISPER] if self.recogniser.engine == "whisper" else []
        meaning = [MODEL] if self.memory.by_meaning else []
        hearing = ["silero-vad", "openwakeword-features", VOICES_MODEL]
        return [*hearing, *whisper, self.audio.voice, *meaning]


def load_settings(path: Path) -> Settings:
    return read_settings(path, Settings)


def read_settings(path: Path, model: type[_Model]) -> _Model:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise OracleError(f"{path} is larger than {MAX_BYTES:,} bytes")
        return model.model_validate(tomllib.loads(path.read_text("utf-8-sig")))
    except (FileNotFoundError, NotADirectoryError):
        return model()
    except OSError as error:
        raise OracleError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise OracleError(f"{path} is not UTF-8 text; save it as UTF-8") from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise OracleError(f"{path} is not valid TOML: {error}") from error
    except ValidationError as error:
        raise OracleError(f"bad setting in {path}: {first_problem(error)}") from error
