"""Oracle's hub: the part that runs on the wearer's device."""

import os

# Both libraries report to their makers unless told otherwise before they load.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

# By default OpenMP's idle threads spin for so long that one busy core slows a model tenfold.
os.environ.setdefault("GOMP_SPINCOUNT", "10000")
# NumPy's products are small here, and its helpers would spin on the core that Whisper needs.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
