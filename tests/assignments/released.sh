#!/usr/bin/env bash
# Usage: released.sh RELEASE/NAME.nw
# Builds and grades a released assignment as an instructor's private copy.
# RELEASE/graded/ has the seed and the gradebooks that the release itself
# wrote. Each row's student is the starter, the solution or the slip of that
# name. Nothing in RELEASE is ever edited.
set -euo pipefail

source=$1
name=$(basename "$source" .nw)
graded=$(dirname "$source")/graded
course=$(mktemp -d)
out=$course/out/$name
trap 'rm -rf "$course"' EXIT

# With none of the outer make's settings.
instructor() { MAKEFLAGS='' make "$@" NAME="$name" FROM="$course"; }

fail() {
    echo "$source: $1" >&2
    exit 1
}

mkdir -p "$out" "$course/class"
cp "$source" "$course"
cp "$graded/seed.txt" "$out"
cp "$graded/$name.csv" "$out/gradebook.csv"

instructor assignment
for file in handout.pdf handout/index.html instructors/index.html "solution/$name.c"; do
    [ -s "$out/$file" ] || fail "there is no $file"
done
unzip -p "$out/autograder.zip" seed.txt | cmp - "$graded/seed.txt" || fail "Gradescope would use another seed"

unzip -q "$out/handout.zip" -d "$course/student"
cp "$out/solution/$name.c" "$course/student/$name"
MAKEFLAGS='' make -s -C "$course/student/$name" check picture >"$course/report" ||
    fail "the solution fails the student's own checks: $(<"$course/report")"

for student in $(tail -n +2 "$graded/$name.csv" | cut -d, -f1); do
    [[ $student == starter || $student == solution ]] || student=wrong/$student
    cp -R "$out/kit/$student" "$course/class"
done
# The code is our own, and check-grading tries the sandbox.
instructor grade SUBMISSIONS="$course/class" SANDBOX=none
# These students copied the solution. The remark on that is no part of a mark.
marks_in() { sed -E 's/"similar to [^"]*"|similar to [^,]*//' "$1"; }
diff <(marks_in "$graded/$name.csv") <(marks_in "$out/gradebook.csv") || fail "the marks have changed"
cmp "$graded/$name.csv" "$out/previous/gradebook.csv" || fail "the earlier gradebook was not kept"
cmp "$graded/seed.txt" "$out/seed.txt" || fail "the seed has changed"
