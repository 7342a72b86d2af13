"""Measure speed and memory.

Resets, pages, clicks and throughput are measured on a server of its own, each beside its target and floor.
"""

from argparse import ArgumentParser, Namespace

from mailyard.commands.serve import DEFAULT_WORKERS
from mailyard.errors import MailyardError


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--only", action="append", default=[], metavar="NAME", help="a measure to run; may be repeated (default: all)")
    add("--skip", action="append", default=[], metavar="NAME", help="one to leave out, such as the long `endurance`")
    add("--quick", action="store_true", help="use small sizes and few samples")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print the results as JSON")
    form.add_argument("--markdown", action="store_true", help="print the results as a Markdown table")


def run(arguments: Namespace) -> None:
    from mailyard.bench import display, sizes
    from mailyard.bench.machine import Machine
    from mailyard.bench.measures import IN_A_BROWSER, Results, choose, measure

    names = choose(arguments.only, arguments.skip)
    machine = Machine.here(DEFAULT_WORKERS, with_browser=not IN_A_BROWSER.isdisjoint(names))
    results = Results(machine=machine, quick=arguments.quick, sizes=sizes.QUICK if arguments.quick else sizes.FULL)
    try:
        with display.progress(names) as report:
            measure(names, results, report)
    finally:
        if arguments.json:
            print(results.model_dump_json(indent=2))
        elif arguments.markdown:
            print(display.markdown(results))
        else:
            display.print_table(results)
    if results.failures:
        raise MailyardError("\n".join(f"The measure {name} failed: {why}" for name, why in results.failures.items()))
