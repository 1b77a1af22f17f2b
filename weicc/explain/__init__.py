"""The page that shows every stage of a compilation, and the replay of the program's run.

spy.py         watches a compiler work, and keeps what it saw
sources.py trees.py flow.py passes.py listing.py
               each makes one stage's part of an Explanation, linked to the stage before
replay.py      follows the run; layouts.py, frames.py, stack.py and values.py name its values
drawing/       trees, flow graphs, lifetimes and stacks as SVG
page.py        an Explanation as HTML, with the files in web/
terminal.py    a replay as text
"""
