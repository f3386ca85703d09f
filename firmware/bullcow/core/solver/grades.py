"""Which puzzle numbers fit their grade. docs/coach.md has the fit and the table's format."""

from __future__ import annotations

from bullcow.core.records.records import PER_GRADE
from bullcow.core.solver.book_file import FOLDER, intact

FILE = FOLDER + "grades.bin"
TAG = b"FITS"


def first_from(number: int) -> int:
    """`number` if it fits its grade, or else the next that does, wrapping within the grade.

    With the table missing or damaged, every number fits.
    """
    grade, start = divmod(number, PER_GRADE)
    try:
        with open(FILE, "rb") as file:
            if intact(file, TAG):
                file.seek(8 + (grade - 1) * PER_GRADE // 8)
                fits = file.read(PER_GRADE // 8)
                for ahead in range(PER_GRADE):
                    index = (start + ahead) % PER_GRADE
                    if fits[index // 8] >> index % 8 & 1:
                        return grade * PER_GRADE + index
    except OSError:
        pass
    return number
