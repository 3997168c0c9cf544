"""The `[glasses]` and `[gpio]` tables."""

from pydantic import BaseModel, ConfigDict


class GlassesSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class GpioSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
