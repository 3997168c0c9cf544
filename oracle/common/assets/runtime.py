"""ONNX Runtime, set up for several small models that share a few cores."""

import os
from pathlib import Path

import onnxruntime


def usable_threads(wanted: int, spare: int = 0) -> int:
    """Threads that outnumber the cores, less any to leave `spare`, only wait for each other."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(min(wanted, (cores or 1) - spare), 1)


def open_session(
    model: Path | bytes, threads: int = 1, *, optimised: bool = True
) -> onnxruntime.InferenceSession:
    """Load a model whose threads sleep between calls, leaving the cores to the other models."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = usable_threads(threads)
    options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    options.log_severity_level = 3
    if not optimised:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    source = str(model) if isinstance(model, Path) else model
    return onnxruntime.InferenceSession(source, options, providers=["CPUExecutionProvider"])
