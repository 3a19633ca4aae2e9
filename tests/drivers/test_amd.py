import pytest

from conftest import MODELS, exported, on_all_cores
from mesa import report


def check(jobs):
    """Each job is a GPU and a shader."""
    results = on_all_cores(lambda job: report(*job, counts=False), jobs)
    assert results
    assert [line for line, is_good in results if not is_good] == []


# Polaris has no dot products, and only navi31 has matrix units.
GPUS = {"fp16": ["polaris10", "navi21", "navi31"], "dp4a": ["navi21", "navi31"]}


@pytest.mark.parametrize("math", GPUS)
def test_portable_shaders_do_not_spill_and_leave_three_waves(math, ready_made, tmp_path):
    shaders = ready_made(math) + exported(tmp_path, *MODELS, "--math", math, "--gpu", "amd")
    check([(gpu, shader) for shader in shaders for gpu in GPUS[math]])


def test_matrix_shaders_do_not_spill_and_leave_three_waves(ready_made):
    check(
        [("navi31", shader) for shader in ready_made("matrix-amd") + ready_made("matrix-int8-amd")]
    )


def test_a_shader_that_needs_many_registers_fails_on_polaris(tmp_path):
    (shader,) = exported(
        tmp_path, "large", "--gpu", "nvidia", "--tune", "kernel=looped,winograd=on"
    )
    assert not report("polaris10", shader, counts=False)[1]
