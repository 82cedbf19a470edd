"""What each step of the Strands search earns, from the trials of `strands_fit`.

python -m benchmarks.strands_steps ../shared/data [--trials FILE]
"""

from collections import Counter

from benchmarks.strands_fit import load_trials, trials_parser


def main() -> None:
    arguments = trials_parser(__doc__).parse_args()
    trials = load_trials(arguments.data, arguments.trials)
    seconds, truths, rivals = Counter[str](), Counter[str](), Counter[str]()
    for steps in (trial.steps for trial in trials):
        seconds.update(steps.seconds)
        truths.update(steps.found_truth[:1])
        rivals.update(steps.found_rival[:1])
    print(f"{len(trials)} puzzles\nstep           CPU s  first to find the truth  or a close rival")
    for step, spent in seconds.most_common():
        print(f"{step:14}{spent:6.0f}{truths[step]:25}{rivals[step]:18}")


if __name__ == "__main__":
    main()
