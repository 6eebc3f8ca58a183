"""A recipe for Spack 1.0. UNTESTED: it is linted, but Spack has never run it."""

from pathlib import Path

from spack.package import conflicts, depends_on, requires, variant, version
from spack_repo.builtin.build_systems.cmake import CMakePackage

NVIDIA_GPUS = ("sm_70", "sm_75", "sm_80", "sm_86", "sm_89", "sm_90", "sm_100")
AMD_GPUS = ("gfx908", "gfx90a", "gfx942", "gfx950")


class Prim(CMakePackage):  # type: ignore[misc]
    """Parallel primitives in C with OpenMP offload."""

    # The checkout that holds this file.
    git = Path(__file__).resolve().parents[6].as_uri()
    version("main", branch="main")

    variant(
        "offload_arch",
        default="none",
        values=("none", *NVIDIA_GPUS, *AMD_GPUS),
        multi=True,
        description="The GPUs to build for",
    )
    variant("fortran", default=True, description="Build the Fortran module")
    variant("mpi", default=False, description="Build the MPI library")

    depends_on("c", type="build")
    depends_on("fortran", type="build", when="+fortran")
    depends_on("cmake@3.21:", type="build")
    depends_on("mpi", when="+mpi")

    for gpu in NVIDIA_GPUS + AMD_GPUS:
        conflicts("offload_arch=none", when=f"offload_arch={gpu}")
    for gpu in NVIDIA_GPUS:
        requires("%c=llvm@19:22", when=f"offload_arch={gpu}")
        # Users' own kernels need its ptxas too.
        depends_on("cuda@12.6:", type=("build", "run"), when=f"offload_arch={gpu}")
    conflicts("^cuda@13:", when="%c=llvm@:20", msg="It cannot load CUDA 13's images")
    requires("%c=llvm@21: ^cuda@12.8:", when="offload_arch=sm_100")
    for gpu in AMD_GPUS:
        requires("%c=llvm@19:22", when=f"offload_arch={gpu}")
        depends_on("hsa-rocr-dev", type="run", when=f"offload_arch={gpu}")
    requires("%c=llvm@20:", when="offload_arch=gfx950")

    def cmake_args(self) -> list[str]:
        arguments = [
            self.define_from_variant("PRIM_OFFLOAD_ARCH", "offload_arch"),
            self.define_from_variant("PRIM_FORTRAN", "fortran"),
            self.define_from_variant("PRIM_MPI", "mpi"),
            self.define("BUILD_TESTING", self.run_tests),
            self.define("PRIM_EXAMPLES", self.run_tests),
        ]
        if self.spec.satisfies("^cuda"):
            arguments.append(self.define("PRIM_CUDA_PATH", self.spec["cuda"].prefix))
        return arguments
