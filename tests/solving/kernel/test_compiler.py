"""Numba's disk cache must not outlive the sources that were compiled into it."""

import shutil

from woodwave.solving.kernel import compiler


def test_a_change_to_a_search_or_to_any_kernel_file_gives_a_new_cache(tmp_path, monkeypatch):
    kernel = shutil.copytree(compiler._KERNEL, tmp_path / "kernel", ignore=lambda *_: ["__pycache__"])
    monkeypatch.setattr(compiler, "_KERNEL", kernel)
    (tmp_path / "moves.py").touch()
    sources = [tmp_path / "moves.py", *kernel.rglob("*.py")]
    assert kernel / "heap.py" in sources
    fingerprint = compiler._fingerprint.__wrapped__
    seen = {fingerprint(tmp_path)}
    for source in sources:
        source.write_bytes(source.read_bytes() + b"# changed\n")
        seen.add(fingerprint(tmp_path))
    assert len(seen) == len(sources) + 1
