"""The benchmarks of scripts/bench. Each module with a main(arguments) is one."""
