"""The sample shop that `casework demo` runs. Its pages exist in demo mode only."""
