"""CircuitPython runs this file. Start reading at minesweeper/main.py."""

if __name__ == "__main__":
    from minesweeper.main import run

    run()
else:
    # On a computer this file hides the standard `code` module, which pdb needs.
    import os
    import runpy

    globals().update(runpy.run_path(os.path.dirname(os.__file__) + "/code.py", run_name=__name__))
