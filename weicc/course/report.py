"""Telling the learner what failed, and writing the same as JUnit XML.

A report has no timings or absolute paths, since lessons quote it. Whatever came from a compiler
or a program is cut short and cleaned of control characters first.
"""

import textwrap
from xml.etree import ElementTree

from weicc.course.cases import Case
from weicc.course.checker import Run
from weicc.course.failures import Failure
from weicc.course.steps import Step

MOST_LINES = 40  # of any one listing
WIDEST_LINE = 160
OTHERS_LISTED = 5


def describe(run: Run, step: Step) -> str:
    """The smallest failure in full, a line for each of the next few, and the count."""
    paragraphs = []
    if failures := run.failures:
        paragraphs.append(describe_failure(*failures[0], step))
        lines = [
            f"  {shorten(case.name.expandtabs(1), 30):30}  {failure.got}"
            for case, failure in failures[1 : 1 + OTHERS_LISTED]
        ]
        if len(failures) > 1 + OTHERS_LISTED:
            lines.append(f"  and {len(failures) - 1 - OTHERS_LISTED} more")
        if lines:
            paragraphs.append(clean("\n".join(["Also failing:", *lines])))
    return "\n\n".join([*paragraphs, summarise(run, step)])


def summarise(run: Run, step: Step) -> str:
    failed, judged = len(run.failures), len(run.results)
    text = f"{failed} of {judged} tests failed" if failed else f"all {judged} tests passed"
    if not judged:
        text = "there are no tests to run"
    if run.not_reached:
        text += f"; stopped there, with {len(run.not_reached)} not run"
    if run.left_out:
        text += f" ({len(run.left_out)} more are only for compilers with weicc's options)"
    return f"Step {step.label}: {text}."


def describe_failure(case: Case, failure: Failure, step: Step) -> str:
    name = f"test-c/{case.step.name}/{case.file}" if case.file else case.text
    lines = [
        " ".join(["FAILED ", *case.options, name]),
        f"  expected: {failure.expected}",
        f"  got:      {failure.got}",
    ]
    details = failure.details | ({"program": case.text} if case.file else {})
    for heading, text in details.items():
        if text.strip():
            lines += [f"  {heading}:", textwrap.indent(listing(text, heading), "    ")]
    if case.comment:
        lines.append(f"  its point:  {case.comment}")
    lines.append(f"  covered by: weicc lesson {case.step.label} ({case.step.title})")
    if case.step is not step:
        lines.append("  That is an earlier step. If this passed then, a later change broke it.")
    return clean("\n".join(lines))


def listing(text: str, heading: str) -> str:
    lines = text.rstrip().expandtabs().split("\n")
    shown = [shorten(line, WIDEST_LINE) for line in lines[:MOST_LINES]]
    if heading in ("program", "assembly"):  # messages refer to their lines by number
        shown = [f"{number:3}  {line}".rstrip() for number, line in enumerate(shown, 1)]
    if len(lines) > MOST_LINES:
        shown.append(f"... and {len(lines) - MOST_LINES} more lines")
    return "\n".join(shown)


def shorten(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 3] + "..."


def clean(text: str) -> str:
    return "".join(c if c.isprintable() or c in "\n\t" else "?" for c in text)


def junit_xml(run: Run, step: Step) -> bytes:
    unjudged = [(case, "an earlier test ran out of time") for case in run.not_reached]
    unjudged += [(case, "only for compilers with weicc's options") for case in run.left_out]
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(
        root,
        "testsuite",
        name=f"weicc step {step.label}",
        tests=str(len(run.results) + len(unjudged)),
        failures=str(len(run.failures)),
        errors="0",
        skipped=str(len(unjudged)),
    )
    for result in run.results:
        element = add_case(suite, result.case, result.seconds)
        if result.failure:
            failure = ElementTree.SubElement(element, "failure", message=clean(result.failure.got))
            failure.text = describe_failure(result.case, result.failure, step)
    for case, reason in unjudged:
        ElementTree.SubElement(add_case(suite, case, 0), "skipped", message=reason)
    ElementTree.indent(root)
    xml: bytes = ElementTree.tostring(root, "utf-8", xml_declaration=True)
    return xml + b"\n"


def add_case(suite: ElementTree.Element, case: Case, seconds: float) -> ElementTree.Element:
    return ElementTree.SubElement(
        suite, "testcase", classname=case.step.name, name=clean(case.name), time=f"{seconds:.3f}"
    )
