"""The parts of benchmarks/tau2.py: a workspace, a stand-in store, the alterations and the replay."""
