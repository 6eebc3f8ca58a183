#!/usr/bin/env bash
# Usage: sbatch [--nodes=N] spread_particles.sbatch PROGRAM [COUNT]
# One rank for each GPU. Set the two counts of 2 to your nodes' GPUs, and add your site's account
# and partition.
#SBATCH --job-name=spread_particles
#SBATCH --nodes=1
#SBATCH --ntasks-per-node=2
#SBATCH --gpus-per-node=2
#SBATCH --cpus-per-task=1
#SBATCH --time=00:05:00
#SBATCH --output=%x-%j.out

# A rank that finds no GPU then says why and stops, and does not run on the host.
export PRIM_REQUIRE_GPU=${PRIM_REQUIRE_GPU:-1}

# Since Slurm 22.05 srun may not inherit the CPUs a task. If each rank takes itself for rank 0,
# add --mpi=pmix, or --mpi=pmi2 for MPICH.
srun --cpus-per-task="$SLURM_CPUS_PER_TASK" --kill-on-bad-exit "${@:?name the program}"
