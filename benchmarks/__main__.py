from benchmarks.everything import everything
from benchmarks.rig.report import run_alone

run_alone(everything)
