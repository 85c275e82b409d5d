### English. Every other language has the same messages, with the same arguments.

## Numbers and counts

decimal-mark = { "." }
thousands-mark = ,
# Between the cells of a CSV file, as Excel expects it in this language. One ASCII character.
csv-separator = ,
count-cases =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
count-students =
    { $count ->
        [one] { $count } student
       *[other] { $count } students
    }
count-marks =
    { $count ->
        [one] { $count } mark
       *[other] { $count } marks
    }
# $count only chooses the form; $points is the same number as it is shown.
count-points =
    { $count ->
        [one] { $points } point
       *[other] { $points } points
    }
# Words that are not the judge's own, such as a compiler's.
verbatim = { $text }

## Verdicts

verdict-accepted = accepted
verdict-wrong-answer = wrong answer
verdict-runtime-error = runtime error
verdict-time-limit = time limit
verdict-memory-limit = memory limit
verdict-output-limit = output limit
verdict-compile-error = compile error
verdict-broken-rule = broken rule
verdict-skipped = skipped
verdict-missing = missing
verdict-judge-error = judge error
tally = { $passed } of { $total } passed
not-graded = not graded
limits-only = Judged with limits only: without the sandbox, a program could have read the answers.
cases-skipped = { $cases } skipped, because the first three ran out of time

## Why a program stopped

cause-any-order = The lines may come in any order. Only those that are missing or should not be there are shown.
cause-rejected = The exercise's checker rejects this answer.
cause-exit-status = Your program ended with status { $status }; a normal end has status 0.
cause-segmentation-fault = Your program used memory that is not its own (a segmentation fault).
cause-arithmetic-fault = Your program crashed on a calculation, usually a division by zero.
cause-signal = Your program was ended by signal { $signal }.
cause-cpu = Your program computed for more than { $limit }. Does every loop end?
cause-wall = Your program was still waiting or sleeping after { $limit }.
cause-memory = Your program needed more than { $limit } of memory.
cause-output = Your program printed more than { $limit }. Does every loop end?
cause-scratch = Your program stored too much: the limit is { $limit } in { $scratch_files } files.
cause-returned = The call returns another value than it should.
cause-printed = The call prints something else than it should.
cause-other-exception = The call does not raise the exception that it should.
cause-raised = The call ends in an error.
cause-unfinished = Your program ended before the call had returned.
cause-cyclic = The call returns a value that contains itself.
cause-huge = The call returns a value that is far too large, or nested too deeply.
cause-unprintable = The call returns an object that cannot be shown: its __repr__ fails.
cause-stderr = The text on standard error is not what it should be.
cause-other-status = Your program ended with status { $written }, but here it should end with status { $expected }.
cause-file-missing = Your program did not write the file { $name }.
cause-file-differs = The file { $name } does not hold what it should.
cause-file-too-large = The file { $name } is larger than { $limit }.
checker-label = Checker
checker-label-for-teachers = Checker, for teachers
hidden-case-is-faulty = a hidden case is faulty; `judge check` shows how

## A teacher's driver

driver-misses = The tests use `{ $name }`, but your program does not have it. Check the name and its capitals.
driver-differs = Your `{ $name }` is not as the tests use it: check its parameters, its type, and any `static` or `private`. ({ $detail })
driver-miscount =
    { $has ->
        [one] Your `{ $name }` has { $has } parameter, but the tests give it { $given }.
       *[other] Your `{ $name }` has { $has } parameters, but the tests give it { $given }.
    }
driver-does-not-fit =
    The tests cannot be built with this program:
    { $said }
driver-passes-nothing =
    No case passes.
    { $said }
driver-fails =
    the { $language } driver of { $id } does not work with the accepted solution either, so this is not the program's fault; mend the driver, the solution or the expected answers
    { $reason }
driver-unproven =
    the fault may be in this program or in the { $language } driver; to tell which, put a solution in { $language } in solutions/{ $id }/accepted/
    { $reason }
driver-clash =
    this program and the driver both define the same name; give the driver's a rarer one
    { $reason }
driver-not-for-language = this exercise has no driver in the language of { $name }; it has { $drivers }
driver-needs-source = { $name } cannot be built with this exercise's driver; give its source files
driver-with-calls = { $id } has a driver, so none of its cases can have `test = "calls"`; make those an exercise of their own
driver-has-no-main = the driver { $file } has no `main`
two-lines =
    { $first }
    { $second }

## Rules on the code, and other deductions

rule-forbidden = This exercise does not allow `{ $rule }`. You use it in { $file }, line { $line }: { $code }
rule-required = This exercise requires `{ $rule }`, and your program does not use it.
score-rule-zero = The score is 0, because the program breaks a rule of this exercise.
score-rule-penalty = { $percent }% is taken off the score, because the program breaks a rule of this exercise.
score-one-answer = The score is 0, because the program only ever gives one answer, while the right answers differ.
headline-forbidden = Uses `{ $rule }`, which is not allowed
headline-required = Does not use `{ $rule }`, which is required
test-rules = rules on the code
test-one-answer = one answer for everything
rules-need-source = this exercise has rules on the code, which cannot be checked for { $name }; give source files in Python, C, C++, Java or JavaScript
rules-reader-failed = Python could not read the program to check the rules on the code: { $said }
attention-reference-breaks-rule = The reference for { $exercise } breaks a rule on the code, so that rule may be wrong. See which with `judge check -e { $typed }`.
    .window = The reference for { $exercise } breaks a rule on the code, so that rule may be wrong. Check it under "Exercises".

## What the sandbox refused

refused-read = The sandbox refused to let your program read { $path }.
refused-change = The sandbox refused to let your program write or change { $path }.
refused-network = The sandbox refused to let your program use the network.
refused-signal = The sandbox refused to let your program signal another process.
refused-processes = The sandbox refused more than { $most_processes } processes or { $most_threads } threads.
refused-system-call = The sandbox refused the system call { $name }.

## Hints, as a student reads them

hint-letter-case = Capital letters differ.
hint-spacing = The spacing differs: check each space.
hint-leading-zeros = The zeros in front of a number differ, as between 5 and 05.
hint-blank-lines = The text is right, but the blank lines differ.
hint-line-breaks = The text is right, but it is divided over the lines differently.
hint-punctuation = The punctuation differs.
hint-sign-too-often = Only the character `{ $sign }` differs: you print it where it does not belong.
hint-sign-too-seldom = Only the character `{ $sign }` differs: you leave it out where it belongs.
hint-accents = The accents on the letters differ.
hint-look-alike = You printed { $written }, which only looks like { $expected }.
hint-typo = Check the spelling: you wrote "{ $written }" for "{ $expected }".
hint-prompt-in-output = A question or label ("{ $text }") is in your output: remove it, and print only the answer.
hint-extra-text = Your output has extra text ("{ $text }"), such as a question or debug line: print only the answer.
hint-several-answers = Your program prints more than one answer: decide first, then print once.
hint-printed-list = You printed a list, with its brackets and commas: print its items, in Python with print(*items).
hint-printed-nul = Your output has the invisible character '\0'. In C it marks the end of a string, and must not be printed itself.
hint-whole-number = You printed { $written } for { $expected }: make it a whole number, in Python with int() or //.
hint-decimal-comma = A decimal comma and a decimal point are mixed up.
hint-rounding = Check the rounding and the number of decimals: you printed { $written } for { $expected }.
hint-wrapped-around = { $expected } is too large for an `int`, which turns it into { $written }.
hint-no-final-newline = The text is right, but the last line must end with a line break.
hint-no-output = Your program printed nothing.
hint-extra-lines = Your output has extra lines: { $written } instead of { $expected }.
hint-value-count = Your line has { $written } values instead of { $expected }.
hint-invalid-text = Your output holds bytes that are not UTF-8 text.
hint-same-answer = Your program gives the same answer for every input that was tried.
hint-values-on-line = Your program takes { $read } values from one line, but that line has { $found }.
hint-crash-after-answer = Your output is right, but the program goes on and crashes: let it stop after the answer.
hint-status-after-answer = Your output is right. Let the program end with status 0: exit(0), or in C `int main` with `return 0`.
hint-text-as-number = Your program uses text as a number: input() gives text, so convert it with int() or float().
hint-index-out-of-range = Your program uses an index that does not exist: the first is 0, and the last is the length minus 1.
hint-int-on-several-numbers = int() reads one number, but the line "{ $text }" has more: split it first, with .split().
hint-prints-instead-of-returning = Your function prints, but returns nothing: give the answer back with return instead of print.
hint-returns-instead-of-printing = Your function returns its answer, but it should print it.
hint-returns-nothing = Your function gives back None here: it reaches no return with a value, or that value is None.
hint-unwanted-print = This call should print nothing: remove the print from your function.
hint-other-type = Your function returns { $written }, but it should return { $expected }.
hint-no-such-function = Your program defines nothing that is called { $name }.
hint-misspelt-function = Your program has { $written }, but that must be called { $name }.
hint-no-such-member = Your { $class } has no method or attribute { $name }.
hint-misspelt-member = Your { $class } has { $written }, but that must be called { $name }.
hint-other-parameters = You defined { $definition }, and those parameters do not fit this call.
hint-loading-stopped = Your program asks for input or quits on line { $line }, and has no { $name } yet by then. Put your functions first.
value-none = None
value-bool = True or False
value-number = a number
value-text = a string
value-bytes = bytes
value-list = a list
value-tuple = a tuple
value-set = a set
value-dict = a dictionary
value-object = another kind of object
hint-missing-lines =
    { $written ->
        [one] Lines are missing: your output stops after { $written } line of { $expected }.
       *[other] Lines are missing: your output stops after { $written } lines of { $expected }.
    }
hint-read-past-input =
    { $lines ->
        [one] Your program read past the last input line: the input has only { $lines } line.
       *[other] Your program read past the last input line: the input has only { $lines } lines.
    }
character-digit = the digit { $character }
character-capital = { $character } (a capital { $small })
character-small = { $character } (a small { $capital })

## Hints, as headlines above a group of students

headline-letter-case = Wrong capital letters
headline-spacing = Wrong spacing
headline-leading-zeros = Zeros in front of a number
headline-blank-lines = Blank lines too many or too few
headline-line-breaks = The right text on the wrong lines
headline-punctuation = Wrong punctuation
headline-one-sign = One character too often or too seldom
headline-accents = Wrong accents
headline-look-alike = A character that only looks right
headline-typo = A misspelt word
headline-prompt-in-output = A question or label in the output
headline-extra-text = Extra text in the output
headline-several-answers = Printing more than one answer
headline-printed-list = Printing a list, not its items
headline-printed-nul = Printing the '\0' that ends a string
headline-whole-number = Decimals on a whole number
headline-decimal-comma = Decimal comma and point mixed up
headline-rounding = Wrong rounding or decimals
headline-wrapped-around = A number too large for an int
headline-no-final-newline = No line break at the end
headline-no-output = Printing nothing
headline-missing-lines = Too few lines of output
headline-extra-lines = Too many lines of output
headline-value-count = The wrong number of values
headline-invalid-text = Output that is not UTF-8
headline-same-answer = One answer for every input
headline-read-past-input = Reading past the last input line
headline-values-on-line = Reading more values than a line has
headline-crash-after-answer = A crash after the right answer
headline-status-after-answer = An error status after the right answer
headline-text-as-number = Calculating with text
headline-index-out-of-range = An index that does not exist
headline-int-on-several-numbers = int() on a line of several numbers
headline-prints-instead-of-returning = Printing instead of returning
headline-returns-instead-of-printing = Returning instead of printing
headline-returns-nothing = Returning nothing
headline-unwanted-print = A function that prints when it should not
headline-other-type = Returning the wrong type
headline-no-such-function = A missing or misnamed function
headline-no-such-member = A missing or misnamed method or attribute
headline-other-parameters = Other parameters than the call has
headline-loading-stopped = Input before the functions are defined
headline-compile-error = A syntax or compile error
headline-same-answers =
    { $count ->
        [one] The same wrong output on case { $case }
       *[other] The same wrong output on { $count } cases, such as case { $case }
    }
headline-with-output = { $headline }: `{ $output }`
headline-same-cases =
    { $count ->
        [one] Failing case { $case }
       *[other] Failing the same { $count } cases, such as case { $case }
    }

## What the failures share, known mistakes, and the groups of the class report

shared-in-function = { $function }(): { $text }
shared-empty = It goes wrong { $failed } times with something empty in the input, and right { $passed } times without. What does your code do when there is nothing to go through?
shared-zero = It goes wrong { $failed } times with a 0 in the input, and right { $passed } times without. Follow what your code does with that 0.
shared-negative = It goes wrong { $failed } times with a negative number in the input, and right { $passed } times without. Follow what your code does below 0.
shared-equal = It goes wrong { $failed } times with two equal numbers in the input, and right { $passed } times without. Check what your comparisons do when two values are equal.
shared-too-high = In { $count } cases your number is exactly { $amount } too high, so look for one cause, such as a starting value or a boundary.
shared-too-low = In { $count } cases your number is exactly { $amount } too low, so look for one cause, such as a starting value or a boundary.
shared-times-too-large = In { $count } cases your number is exactly { $factor } times too large: check your formula.
shared-times-too-small = In { $count } cases your number is exactly { $factor } times too small: check your formula.
shared-sign = In { $count } cases only the sign of your number is wrong: plus for minus, or minus for plus.
shared-missing-zero = In { $count } cases your numbers are right, but lack a zero in front, as in 5 for 05.
shared-reversed = In { $count } cases your answer is exactly the right one in reverse order.
shared-last-missing = In { $count } cases only the last value is missing. Look at how your loop ends: does the last value still get its turn?
shared-swapped = In { $count } cases you give "{ $one }" for "{ $other }" or the other way round: your condition seems to say the opposite of what you mean.
shared-other-word = In { $count } cases only one thing differs: you write "{ $written }" for "{ $expected }".
shared-missing-word = In { $count } cases only one thing differs: "{ $expected }" is missing.
shared-extra-word = In { $count } cases only one thing differs: "{ $written }" should not be there.
shared-past-sixty = Your minutes or seconds reach 60 or more, while 60 seconds make a minute and 60 minutes an hour.
shared-unchanged-input = In { $count } cases you print the input just as it came in. Does the result of your calculation reach the line that prints?
shared-other-order = In { $count } cases you have the right values, and only their order is wrong.
shared-missing-character = In { $count } cases only one thing differs: a `{ $character }` is missing. Follow what your code does when it reads that character.
hint-known-mistake = Your program behaves just like one with this mistake, so see whether yours has it too: { $description }
hint-broken-byte = Line { $line } of your output has the byte { $byte } at position { $column }, which is no character in UTF-8.
hint-printed-eof = Line { $line } of your output has the byte { $byte } at position { $column }. In C you get that by printing EOF (-1) as a character: test for EOF before you print.
headline-shared-empty = Failing on empty input
headline-shared-zero = Failing on input with a 0
headline-shared-negative = Failing on negative numbers
headline-shared-equal = Failing on equal values
headline-shared-difference = Too high or too low by a fixed amount
headline-shared-factor = Too large or too small by a fixed factor
headline-shared-sign = The wrong sign
headline-shared-missing-zero = No zero in front of a number
headline-shared-reversed = The answer in reverse order
headline-shared-last-missing = The last value missing
headline-shared-swapped = The two answers swapped
headline-shared-wording = Other words around the right answer
headline-shared-past-sixty = 60 or more minutes or seconds
headline-shared-unchanged-input = The input, printed unchanged
headline-shared-other-order = The right values in another order
headline-shared-missing-character = One letter or digit that is dropped
headline-known-mistake = Like a known mistake: { $description }
headline-error = A crash with { $name }
headline-other-crash = A crash
headline-out-of-time = Out of time: an endless loop, or too slow
headline-out-of-memory = Out of memory
headline-too-much-output = Far too much output
page-ungrouped = Failing, but in no group above

## Python's exceptions, loops and traces

python-undefined-name = `{ $name }` does not exist: nothing has been given that name.
python-misspelt-name = `{ $name }` does not exist; did you mean `{ $meant }`?
python-defined-elsewhere = `{ $name }` does not exist here. Line { $line } makes it, but that line has not run yet, or belongs to another function.
python-import-missing = `{ $name }` must be imported first: put `{ $statement }` at the top.
python-no-value-yet = `{ $name }` has no value yet: none of the lines that give it one has run.
python-no-value-or-misspelt = `{ $name }` has no value yet. Did you mean `{ $meant }`? If not, give it a starting value first.
python-global-variable = This function gives `{ $name }` a value, so that is its own variable and not the one outside. Here it has no value yet.
python-empty-sequence = `{ $what }` is empty, so there is no `{ $whole }`.
python-index-out-of-range = `{ $whole }` asks for index { $index }, but `{ $what }` only has the indexes 0 to { $last }.
python-missing-key = `{ $what }` has no key { $key }.
python-division-by-zero = `{ $what }` is 0 here, and you cannot divide by 0.
python-text-as-number = `{ $what }` holds the text { $value }: convert it with { $convert }().
python-number-joined-to-text = `{ $what }` is a number, and + cannot join that to text. Write str({ $what }), or use an f-string.
python-mixed-types = `{ $left }` is { $left_type } and `{ $right }` is { $right_type }; { $operator } does not work between those.
python-none-value = `{ $what }` is None here, so there is nothing to work with.
python-method-gives-none = `{ $what }` is None here. Mind that .{ $method }() changes the thing itself, and returns None.
python-not-called = `{ $what }` is a function, and is not called here: put round brackets after it.
python-holds-function = `{ $what }` holds the function `{ $function }` itself, and not its result: on line { $line }, put round brackets after it.
python-square-brackets = `{ $what }` is a function: call it with round brackets ( ), before or in place of the square ones.
python-not-callable = `{ $what }` is { $kind }, not a function, so it cannot have round brackets after it.
python-hidden-builtin = You have a variable called `{ $name }`, which hides the function { $name }(). Give it another name.
python-not-indexable = `{ $what }` is { $kind }, so you cannot take an item from it with [ ].
python-unchangeable = `{ $what }` is { $kind }, which cannot be changed. Make a new one, or use a list.
python-not-iterable = `{ $what }` is { $kind }, but here Python needs something with items to go through, such as a list or range().
python-item-added-to-list = `{ $what }` is a list, and += can only join another list to it. To add one item, write `{ $what }.append({ $item })`.
python-nothing-to-unpack = There are several names here, but only { $kind } to share among them.
python-no-length = `{ $what }` is { $kind }, which has no length.
python-no-whole-number = `{ $what }` is { $kind }, but a whole number is needed here.
python-wrong-index = `{ $what }` is { $kind }, but an index must be a whole number.
python-no-such-attribute = `{ $what }` is { $kind }, which has no `{ $name }`.
python-misspelt-attribute = `{ $what }` has no `{ $name }`; did you mean `{ $meant }`?
python-other-arguments = The call `{ $call }` does not fit the parameters of `{ $definition }`.
python-argument-count = { $name }() does not take this number of values between its brackets: you gave it { $count }.
python-decimal-as-int = int() cannot read { $value }, which has decimals: use float().
python-decimal-comma-as-number = Python cannot read { $value } as one number, because of its comma.
python-not-a-number = { $convert }() gets the text { $value } here, which is not a number.
python-nothing-to-choose-from = `{ $what }` is empty, so { $name }() has nothing to choose from.
python-not-found-in = { $value } is not in `{ $what }`.
python-too-many-values = There are more values here than the { $count } names that they go into.
python-too-few-values = There are fewer values here than the { $count } names that they go into.
python-endless-recursion = `{ $name }` keeps calling itself, deeper than Python allows. Does it reach a case in which it stops?
python-missing-file = There is no file { $name } here. Check the name, and leave out any folder of your own computer.
python-missing-module = There is no module `{ $name }` here. Check its name, and hand it in too if it is your own.
python-changed-in-loop = This loop goes through a dictionary or set that gains or loses items meanwhile. Go through a copy.
python-headline-undefined-name = A name that does not exist
python-headline-import-missing = A missing import
python-headline-no-value-yet = A variable without a value yet
python-headline-empty-sequence = Taking something from an empty list
python-headline-missing-key = A key that is not there
python-headline-division-by-zero = Dividing by zero
python-headline-number-joined-to-text = Joining a number to text
python-headline-mixed-types = Types that do not go together
python-headline-none-value = Working with None
python-headline-not-called = A function without its brackets
python-headline-not-callable = Calling what is no function
python-headline-wrong-type = A value of the wrong type
python-headline-no-such-attribute = A method that does not exist
python-headline-other-arguments = The wrong number of arguments
python-headline-not-a-number = Text that is not such a number
python-headline-not-found-in = Looking for what is not there
python-headline-unpacking = Too many or too few values
python-headline-endless-recursion = Recursion without an end
python-headline-missing-file = A file that is not there
python-headline-missing-module = A module that is not there
python-headline-changed-in-loop = Changing what a loop goes through
python-input-has-ended = The input has ended, but this loop keeps asking for more.
python-long-loop = This loop was still going after { $rounds } rounds.
python-long-loop-with-values = This loop was still going after { $rounds } rounds, with { $values }.
headline-input-has-ended = Asking for input after it has ended
headline-long-loop = A loop that does not end in time
value-whole-number = a whole number
value-decimal-number = a decimal number
value-type = the name of a type
value-module = a module
value-of-type = an object of the type { $name }
trace-heading = How your program got there:
trace-true = was true
trace-false = was false
trace-loop =
    { $rounds ->
        [0] had nothing to go through
        [one] went round once
       *[other] went round { $rounds } times
    }
trace-changed = was the last to change { $name }
trace-printed = printed the first thing that differs
trace-returned = returned { $value }
trace-ended-without-return = then the function ended without a return
trace-ended-without-printing = then it ended without printing more
trace-with-values = { $event }, with { $values }
label-so-far = so far
page-step-through = Step through this run
page-step = Step
page-step-variables = Variables before this line
page-step-printed = Printed so far
page-steps-cut = Only the first { $steps } steps are kept.

## What a browser cannot judge

browser-no-checker = Its answers are judged by a checker, and that program stays with the teacher.
browser-no-driver = It is tested with a driver, which a browser does not run.
browser-too-large = Its cases are larger than { $limit } together.
browser-faulty-case = The case { $name } has a fault, which `judge check` describes.
browser-too-deep =
    Your program's calls go deeper than a browser allows, so it cannot be judged here.
    Does a function keep calling itself? If the recursion does end, the program may still be right.
browser-no-threads =
    Python in a browser has no threads, other programs or asyncio, so your program cannot be judged here.
browser-no-module = Python in a browser lacks the module `{ $name }`, so your program cannot be judged here.

## A failed case

label-input = input
label-arguments = arguments
label-before = before
label-call = call
label-line = line { $number }
label-expected = expected
label-yours = yours
label-printed = printed
label-output = output
label-both = both
label-error = error
text-empty = «empty»
text-nothing = «nothing»
text-and-more = «and more»
text-lines-in-all = «{ $total } lines in all»
diff-cut = «+n» stands for n characters that are not shown
diff-continues = «more lines follow: { $wanted } expected, { $got } printed»
page-diff-cut = «+n» stands for n characters that are not shown.
page-diff-continues = More lines follow: { $wanted } expected, { $got } printed.
hidden-case = hidden case { $number }
fail-alike =
    { $count ->
        [one] { $count } more case fails in the same way: { $names }
       *[other] { $count } more cases fail in the same way: { $names }
    }
same-verdict = With the same verdict: { $names }
also-failed = Also failed ({ $count }; --all shows them): { $names }
page-also-failed = Also failed ({ $count }): { $names }

## Causes in C, C++ and Java

code-semicolon = A semicolon (;) is missing at the end of this line.
code-unmatched-brace = The braces do not pair up: every {"{"} needs exactly one {"}"}.
code-undeclared = `{ $name }` is not known here. Check the spelling, and declare it first: a name only exists inside the braces where it is declared.
code-misspelt = `{ $name }` does not exist. Did you mean `{ $meant }`?
code-declared-twice = `{ $name }` is declared twice. Choose another name, or leave out the type if you only want to change a variable.
code-arguments = The arguments of this call do not fit the parameters of what it calls.
code-curly-quotes = This line has curly quotation marks, as a word processor makes them. Type straight ones: " or '.
code-unclosed-text = A quotation mark opens on this line, but does not close.
code-else = This `else` belongs to no `if`. Look for a semicolon after `if (…)`, or for missing braces.
code-assignment = One = gives a variable a value. To compare, write ==.
code-uninitialised = `{ $name }` is used here before it has a value. Give it one first.
code-maybe-uninitialised = `{ $name }` does not always have a value yet when it is used here. Give it a starting value.
code-missing-return = This function should give back a value, but can reach its end without a `return`.
code-division-by-zero = This line divides by zero.
code-recursion = This call repeats itself too often. Does the recursion reach its base case?
code-index = Index { $index } does not exist here: the indexes run from 0 to { $last }.
code-index-in-empty = Index { $index } does not exist: there are no elements at all.
code-outside = This line reaches outside an array or a string. The first index is 0, and the last is the length minus 1.
c-no-main = The program has no function `main`, where it should start.
c-undefined-function = `{ $name }` is used here, but is defined nowhere. Check the spelling.
c-called-too-early = `{ $name }` is called before it is declared. Put the function, or its prototype, above the call.
c-microsoft-function = `{ $name }` is from Visual Studio, and does not exist here. Use `{ $usual }`.
c-windows-function = `{ $name }` only exists on Windows. Leave it out.
c-windows-header = `{ $name }` only exists on Windows. Remove this line, and what you use from it.
c-unknown-header = There is no file `{ $name }`. Check the spelling, or hand it in too if it is your own.
c-include = `{ $name }` needs `#include <{ $header }>` at the top.
c-array-assigned = An array cannot be given a value with =. Copy its elements, or use `strcpy` for a string.
c-remainder = % only works on whole numbers, and here it gets a `float` or a `double`.
c-missing-address = `scanf` needs the address of a variable: put & before its name.
c-format = The format on this line asks for `{ $needed }`, but gets `{ $given }`. Make the % code fit the type.
c-format-lacks-value = The format on this line has more % codes than there are values after it.
c-assigned-comparison = This stores the result of the comparison, 0 or 1, and not the character. Add brackets: `(c = getchar()) != …`.
c-empty-if = The semicolon ends this `if` at once, so what follows always runs.
c-chained-comparison = `a < b < c` does not mean what it does in mathematics. Write `a < b && b < c`.
c-text-comparison = Text in double quotes cannot be compared like this. Use 'a' for one character, and `strcmp` for a string.
c-several-characters = Single quotes hold one character, such as 'a' or '\n'. This line has more between them.
c-no-effect = == only compares, so this changes nothing. To give a value, write one =.
c-overflow = The result of this calculation does not fit in the type `{ $name }`.
c-null = This line uses a pointer that is NULL.
c-unterminated = This line reads a string past the end of its array. Does the string end with '\0'?
c-character-as-text = This line passes one character where a whole string is needed. The value of a digit `c` is `c - '0'`.
c-freed = This line uses memory that has already been freed.
c-bad-free = This line frees memory that was never allocated, or is already free.
c-invalid-access = A pointer or an index on this line leads to memory that is not the program's own.
c-stuck-at-end = The input has ended, but this line keeps trying to read. Stop the loop when it gives EOF.
c-scanf-stuck = The input has ended, but this loop keeps reading. `scanf` then leaves its variables as they were and returns EOF: check what it returns.
c-slash = A line end is written \n, with a backslash. This line has /n.
c-never-prints = Nothing in your program prints, so it cannot give an answer yet.
c-never-called = Your `{ $name }` prints, but nothing calls it. Call it from `main`.
c-input-too-large = The input has { $number }, which is too large for `%d` and an `int`. Read it into a larger type, or digit by digit.
c-long-loop = This loop, or one inside it, was still going when your program was stopped.
code-needs-line-end = This input ends without a line end. With one, your program gives the right answer: handle the last value when the input ends too.
c-some-uninitialised = This line uses a variable that was never given a value.
c-scanf-at-end = The input had ended before this `scanf` had read all its values.
c-scanf-mismatch = This `scanf` could not read its values: what comes next in the input does not fit the format.
cpp-std = Write `std::{ $name }`, or put `using namespace std;` below the includes.
cpp-not-a-number = This line turns a string into a number, but the string does not start with one.
java-import = `{ $name }` needs `import { $package }.{ $name };` at the top.
java-unknown-name = Java does not know `{ $name }` here. Check the spelling and the capitals.
java-unknown-field = This object has no field `{ $name }`. Check the spelling; a method needs brackets after its name.
java-wrong-type = This line gives a value of type `{ $given }` where `{ $needed }` is needed.
java-static = A static method, such as `main`, can only use this through an object. Make an object first, or make this `static` too.
java-throws = This line can throw an IOException. Put `throws IOException` after the method's parameters, or catch it.
java-several-scanners = The program makes more than one Scanner on System.in, and the first takes all the input. Make one, and use it everywhere.
java-input-mismatch = What comes next in the input is not the kind of value that this line reads.
java-number-too-large = The number that this line reads is too large for its type.
java-not-a-number = This line cannot turn the text "{ $text }" into that kind of number.
java-rest-of-line = This line turns an empty text into a number. After `nextInt()`, `nextLine()` first gives the empty rest of that line.
java-null = This line uses something that is `null`: it holds no object.
java-format = A % code on this line does not fit its value: %d is for whole numbers, and %f for decimals.
java-changed-in-loop = The collection changes while this loop goes through it. Loop over a copy, or use `removeIf`.
cause-invalid-access = This exercise checks the use of memory, and the program uses memory that is not its own.
memory-checks-unavailable = memory_checks needs a compiler whose -fsanitize=address works here; install its sanitizer library (libasan, or compiler-rt for clang), or remove the setting
headline-compiled =
    { $kind ->
        [missing_semicolon] A missing semicolon
        [unmatched_brace] Braces that do not pair up
        [undefined_name] A name that does not exist
        [declared_twice] A name that is declared twice
        [argument_count] Arguments that do not fit
        [curly_quotes] Curly quotation marks
        [unclosed_text] A quotation mark that does not close
        [else_without_if] An else without an if
        [assignment_in_condition] An assignment in a condition
        [uninitialised] A variable without a starting value
        [missing_return] A missing return
        [division_by_zero] Division by zero
        [endless_recursion] Recursion that does not end
        [index_out_of_range] An index that does not exist
        [no_main] No main function
        [windows_only] Code that only works on Windows
        [unknown_header] An include that does not exist
        [missing_import] A missing include or import
        [wrong_type] A value of the wrong type
        [missing_address] scanf without &
        [wrong_format] A % code that does not fit
        [empty_body] A semicolon after if
        [chained_comparison] a < b < c
        [text_comparison] Characters and strings mixed up
        [slash_for_backslash] /n for a line end
        [no_effect] == in place of =
        [overflow] A number that does not fit its type
        [null_value] Using null
        [unterminated_text] A string without its end
        [input_ended] Reading on after the input has ended
        [read_past_input] Reading more than there is
        [unreadable_input] Input that is read in the wrong form
        [not_a_number] Text that is not a number
        [needs_object] Not static, and no object
        [unreported_exception] An exception that is not declared
        [several_scanners] More than one Scanner
        [never_prints] A program that never prints
        [long_loop] A loop that does not end in time
        [needs_line_end] Counting on a last line end
        [changed_in_loop] A collection that changes in its loop
       *[invalid_access] Using memory that is not its own
    }

## Python's syntax errors

syntax-colon-at-end = A colon (:) is missing at the end of this line.
syntax-colon-after = A colon (:) is missing after `{ $before }`.
syntax-unclosed-bracket = A `{ $open }` on this line is never closed: add a `{ $close }`, or remove the `{ $open }` if it is one too many.
syntax-unopened-bracket = A `{ $close }` on this line was never opened: add a `{ $open }`, or remove the `{ $close }` if it is one too many.
syntax-closed-too-early = The brackets close on this line, though the next lines still belong inside them: a `{ $open }` is missing, or there is a `{ $close }` too many.
syntax-other-bracket = You open with `{ $open }` but close with `{ $close }`: the two brackets must be of the same kind.
syntax-f-string-brace = In an f-string, every {"{"} needs its {"}"}. Between the two, use other quotes than those around the f-string.
syntax-unclosed-text = A quote is missing on this line, or there is one too many: a text starts and ends with the same quote.
syntax-unclosed-long-text = A text that starts with { $quotes } must also end with { $quotes }, and one in your program does not.
syntax-apostrophe = The apostrophe in your text ends that text too early: put the text between double quotes (").
syntax-backslash-in-text = In a text, a backslash (\) changes the meaning of the character after it. For a real backslash, write two: \\.
syntax-bare-text = If these words are a text, they need quotes around them: "like this".
syntax-curly-quotes = Python does not take { $written } for a quote: type a straight one, " or '.
syntax-invisible-character = This line has an invisible character ({ $code }), which often comes with pasting: type the line again.
syntax-stray-character = Python does not know the character `{ $written }`, except inside a text.
syntax-stray-backslash = Outside a text, a backslash (\) can only be the very last character of a line. To divide, use /.
syntax-stray-colon = This line does not start a block, so it needs no colon (:) at the end.
syntax-pasted-prompt = The `>>>` belongs to Python's shell, not to your program: remove it.
syntax-write-instead = In Python you write `{ $right }`, not `{ $written }`.
syntax-expected-instead = Python expects `{ $right }` here, not `{ $written }`.
syntax-increment = Python has no `{ $sign }{ $sign }`: write `{ $sign }= 1`.
syntax-comment = In Python, a comment starts with #.
syntax-braces = Python has no braces around a block: end the line with a colon (:) and indent the lines below it.
syntax-declaration = In Python, nothing comes before the name of a new variable: leave out `{ $written }`.
syntax-counting-loop = In Python, a loop that counts looks like this: `for i in range(10):`.
syntax-call-brackets = What you give to `{ $name }` goes between brackets: `{ $name }(...)`.
syntax-between-texts = `{ $written }` is outside the quotes. If it is a variable, put a comma or + on both sides. If it is part of the text, use the other kind of quotes inside that text.
syntax-broken-off = For Python, the instruction ends with this line. To go on in the next line, put the whole condition between brackets.
syntax-def-brackets = A function's name is followed by brackets, even without parameters: `def { $name }():`.
syntax-condition-after-else = `else` takes no condition: use `elif`, or leave the condition out.
syntax-elif-without-condition = `elif` needs a condition. For all other cases, use `else`.
syntax-single-equals = To compare, write `==`. A single `=` gives a variable a value.
syntax-misspelt-keyword = Python does not understand `{ $written }` here. Did you mean `{ $right }`?
syntax-capital-keyword = Write `{ $right }` in small letters: Python does not know `{ $written }`.
syntax-keyword-as-name = `{ $written }` is one of Python's own words, so you cannot use it as a name.
syntax-digit-before-name = A name cannot start with a digit. To multiply, write `{ $number } * { $name }`.
syntax-two-names = A name cannot hold a space: write `{ $before }_{ $after }`. If these are two names, a comma or a dot is missing between them.
syntax-leading-zero = A whole number cannot start with 0: leave that zero out.
syntax-doubled = `{ $written }` is there twice in a row: remove one.
syntax-doubled-or-gap = `{ $written }` is there twice in a row: remove one, or add what belongs between them.
syntax-missing-word = `{ $right }` is missing after `{ $before }`.
syntax-missing-else = An `if` in the middle of a line needs an `else` too: `a if condition else b`.
syntax-missing-if = This `else` has no `if` before it: write `a if condition else b`.
syntax-missing-first-word = This line has a colon (:), but does not start with a word such as `if`, `else`, `for`, `while` or `def`.
syntax-missing-lambda = The word `lambda` seems to be missing before `{ $after }`.
syntax-missing-dot = A dot is missing between `{ $before }` and `{ $after }`.
syntax-missing-comma = Something is missing between `{ $before }` and `{ $after }`, such as a comma or an operator.
syntax-missing-comma-or-colon = Something is missing between `{ $before }` and `{ $after }`, such as a comma, a colon or an operator.
syntax-missing-comparison = An operator is missing between `{ $before }` and `{ $after }`, such as `==`, `in`, `and` or `+`.
syntax-missing-equals = Something is missing between `{ $before }` and `{ $after }`. To give a variable a value, use `=` or `+=`.
syntax-two-statements = A new instruction starts at `{ $after }`: put it on a line of its own.
syntax-value-before = A name or a value is missing before `{ $after }`.
syntax-value-after = The line stops after `{ $before }`, where a name or a value should follow.
syntax-value-between = A name or a value is missing between `{ $before }` and `{ $after }`.
syntax-assign-to-call = Left of `{ $sign }` is a call with round brackets, which cannot get a value. A variable goes there, or an item such as `items[0]`.
syntax-assign-to-value = Left of `{ $sign }` is a fixed value, where a variable belongs: `name { $sign } value`.
syntax-assign-to-calculation = Left of `{ $sign }` is a calculation or a comparison, where a variable belongs: `name { $sign } value`.
syntax-same-parameter = Two parameters are called `{ $name }`: give each its own name.
syntax-default-first = Parameters with a default value, such as `n=0`, come after those without one.
syntax-named-first = In a call, arguments with a name, such as `end=""`, come after those without one.
syntax-too-deep = This line is indented further than the one before it, which does not start a block. Line them up.
syntax-first-line-indented = The first line of code cannot be indented: remove the blanks before it.
syntax-uneven-indent = This line does not line up with any block above it. The lines of one block start right below each other.
syntax-mixed-tabs = Your program is indented with both tabs and spaces. They look the same, but not to Python: use only spaces.
syntax-empty-block = This line ends in a colon, so at least one line below it must be indented further.
syntax-lone-branch = This `{ $word }` belongs to no `{ $opener }`. It must start right below its `{ $opener }`, with only lines that are indented further in between.
syntax-after-else = This `{ $word }` follows an `else`, but `else` is always the last branch.
syntax-lone-try = This `try` needs an `except`, indented just as far.
syntax-outside-function = `{ $word }` works only inside a function. If it belongs to one, indent it further than the `def`.
syntax-outside-loop = `{ $word }` works only inside a loop. If it belongs to one, indent it further than the `for` or `while`.

headline-syntax-missing-colon = A missing colon
headline-syntax-unmatched-bracket = Brackets that do not match
headline-syntax-missing-quote = Quotes that do not match
headline-syntax-curly-quotes = Curly quotes
headline-syntax-stray-character = A character that does not belong
headline-syntax-pasted-prompt = Code pasted with >>>
headline-syntax-missing-operator = A missing comma or operator
headline-syntax-missing-value = A missing name or value
headline-syntax-missing-keyword = A missing keyword
headline-syntax-misspelt-keyword = A misspelt keyword
headline-syntax-doubled-word = A word or sign written twice
headline-syntax-wrong-sign = A wrong sign or operator
headline-syntax-single-equals = Comparing with = instead of ==
headline-syntax-other-language = Written as in another language
headline-syntax-missing-brackets = A call or def without brackets
headline-syntax-condition-after-else = A condition after else
headline-syntax-invalid-name = A name that is not allowed
headline-syntax-invalid-number = A number that starts with 0
headline-syntax-invalid-assignment = Assigning to what is no variable
headline-syntax-invalid-arguments = Parameters or arguments that do not fit
headline-syntax-indentation = Wrong indentation
headline-syntax-mixed-tabs = Tabs and spaces mixed
headline-syntax-empty-block = Nothing indented after a colon
headline-syntax-misplaced-keyword = A keyword out of place

## judge check

check-summary =
    { $total ->
        [one] { $good } of 1 program gets the verdict it should
       *[other] { $good } of { $total } programs { $good ->
            [one] gets the verdict it should
           *[other] get the verdict they should
        }
    }
check-skipped = { $skipped } skipped
check-as-filed = { $verdict }, as filed
check-not-as-filed = { $verdict }, but filed under { $filed }
check-as-filed-by-kattis = { $verdict }; by Kattis's rules { $filed }, as filed
check-graver-by-kattis = { $verdict }, but also a graver failure, which counts by Kattis's rules
check-disputed = The reference disagrees with { $files }. Mend the reference or, if it is right, run `judge bless`.
and-more-files = { $file } and { $more } more

## Editing an exercise

edit-not-text = { $path } is too large for this editor, or is no text.
edit-outside-course = { $path } is a link that leads out of the course, so it is not opened here.
edit-not-of-exercise = { $path } is no statement, solution or settings file of this exercise. It may have been moved or deleted.
edit-changed-meanwhile = { $path } was changed at the same moment. Try again.
name-is-taken = { $path } exists already; choose another name
name-is-unfit = `{ $name }` cannot be a folder's name: { $problem }; use letters, digits, - and _
name-holds = it holds `{ $sign }`
name-is-empty = it is empty, or starts at the top of the disk
name-leads-out = it leads out of the folder
name-is-junk = the judge skips hidden and temporary folders
name-has-outer-dots = Windows drops outer dots and spaces
name-is-a-device = Windows reserves it
name-is-a-file = that is the name of a file in a course
name-is-long = it is longer than { $most } bytes
case-has-this-input = the case `{ $other }` of { $id } has this input already
    .window = The case `{ $other }` has this input already.
case-is-gone = This case is not there any more.
case-is-back = This case has been brought back already.
case-shares-folder = The folder of { $name } holds more than this case. Change it in your file manager.
label-saved = saved
label-reference = reference
answer-differs = another answer

## The window: exercises

course-is-absent = There is no course here yet
course-is-empty = This course has no exercises yet
course-about = You write a solution, and the judge works out the answers to your cases. It all goes into ordinary files, in this folder:
course-first-exercise = Make your first exercise
course-with-examples = Start with three examples
course-started = Your course has three example exercises. Open one, or make your own.
course-new-exercise = New exercise
course-exercise = Exercise
course-faulty = Has a fault
course-unfinished = Not finished
course-check = Check
new-name = Name
new-name-help = A short name, such as leap-year. Students name their file after it. To put it in a chapter, write week-3/leap-year.
new-kind = What do students write?
new-program = A program
new-program-help = It reads input and prints its answer.
new-function = A Python function
new-function-help = The judge calls it and looks at what it returns.
new-make = Make the exercise
new-made = The exercise is made, from an example that adds up numbers.
steps-heading = Three steps to finish it
steps-reference = Write the reference
steps-reference-help = Your own solution. What it answers counts as right.
steps-cases = Add cases
steps-cases-help = Type inputs, or let the judge make them up. First say under Settings which inputs are valid: a new exercise has those of the example.
steps-statement = Write the statement
steps-statement-help = It tells students what to make. Grading works without it.
exercise-tab-statement = Statement
exercise-tab-reference = Reference
exercise-tab-cases = Cases
exercise-tab-check = Check
exercise-tab-try = Try a program
exercise-tab-settings = Settings
exercise-mend = Mend it
exercise-edit-statement = Edit the statement
exercise-no-statement = This exercise has no statement yet
exercise-only-files = There is no statement to show here, only the files below
exercise-has-faults = This exercise has a fault
exercise-has-faults-help = No program can be judged on it until you mend what is shown above.
exercise-needs-cases = The cases are not ready yet
exercise-needs-cases-help = To judge a program, the exercise needs at least one case, and an answer for each.
exercise-to-cases = Go to the cases
edit-about-reference = This is your own solution. What it prints counts as the right answer.
edit-about-function = This is your own solution. What its functions return counts as the right answer.
edit-about-solution = This is not the reference. The check makes sure that it gets the verdict that its folder is named after.
edit-about-built-in = The reference of this exercise is built into the judge. To use the first accepted solution instead, remove the line with “solver” under Settings, All settings.
edit-about-markdown = Leave a blank line between paragraphs. You can write ## Heading, **bold**, `code`, and lists with a - before each item.
edit-about-statement = Scripts, styles and pictures from the internet are not shown.
edit-about-settings = A line that starts with # does nothing: remove the # to use it.
edit-keys = Ctrl+S saves. Tab indents; press Esc first to move on with Tab.
edit-save = Save
edit-saved = Saved.
edit-saved-reference = The reference is saved.
edit-saved-with-faults = Saved, but the exercise cannot be used until this is mended.
edit-saved-add-cases = Saved. Next, add cases under Cases.
edit-saved-same-answers = Saved. The reference agrees with every case.
edit-trying-reference = Saved. Trying the reference…
edit-does-not-compile = Saved, but the reference cannot run
edit-go-to-line = Go to line { $line }
edit-not-saved = Not saved.
edit-conflict = The file was changed elsewhere while you were editing. Compare the two, copy what you need, and choose one.
edit-changed-notice = The file has been changed elsewhere. When you save, you get to see both versions first.
edit-your-text = Your text
edit-their-text = The file as it is now
edit-empty-or-gone = It is empty, or has been deleted.
edit-replace = Replace the file with my text
edit-keep = Keep the file, and drop my text
settings-title = Title
settings-points = Points
settings-time = Time for one case
settings-ignore-case = Capitals in an answer do not matter
settings-inputs = Valid inputs
settings-inputs-help = One line here for each line of a case. The judge makes up inputs from this. Leave it empty to allow any input.
settings-examples = What you can write
settings-example-numbers = a whole number and a decimal one
settings-example-list = a list of up to 10 numbers
settings-example-word = a word of 1 to 8 letters
settings-example-choice = one of these
settings-example-repeat = a count, and then that many lines
settings-all = All settings
cases-add = Add a case
cases-case = Case
cases-input = Input
cases-input-help = What the program reads
cases-calls = Calls
cases-calls-help = Such as total([1, 2])
cases-answer = Answer
cases-reference-answer = The reference's answer
cases-name = Name (optional)
cases-hidden = Hidden
cases-hidden-help = Students only see whether they passed it.
cases-show-answer = Show the answer
cases-save = Save as a case
cases-asking = Running the reference…
cases-saved = Saved as { $name }, with the answer: { $answer }
cases-saved-silent = Saved as { $name }, but the reference prints nothing for it. Is that what you meant?
cases-misfit = This input does not fit the valid inputs in the settings.
cases-change-inputs = Change the valid inputs
cases-allow-any = Allow any input
cases-invalid = This is no valid input for the exercise: { $why }
cases-no-reference = This exercise has no reference to give the answer. Write one under Reference.
cases-refused = The reference gives no answer for this input. Change the input or the reference.
reference-crashed =
    it crashed
    { $stderr }
reference-too-slow = it passed its time limit
reference-too-much-memory = it passed its memory limit
reference-too-much-output = it passed its output limit
reference-too-much-on-disk = it passed its limit for files
reference-not-utf8 = its output is not UTF-8
reference-too-much-stderr = it wrote too much to standard error
reference-lacks-file = it did not write { $name }
reference-file-too-large = its { $name } passed the output limit
reference-no-statement = the input has no statement; write a call, such as total([1, 2])
reference-call-ends = `{ $statement }` ended it
reference-call-cyclic = `{ $statement }` returns a value that is cyclic
reference-call-huge = `{ $statement }` returns a value that is huge
reference-call-unprintable = `{ $statement }` returns a value that is unprintable
reference-call-misfit = `{ $statement }` does not fit it: { $why }
reference-call-lacks = `{ $statement }` needs what it lacks: { $why }
reference-call-crashed =
    `{ $statement }` crashed
    { $traceback }
input-at-line = line { $line }: { $reason }
input-other-calls = these are not the calls that are described
input-line-twice = this is the same as line { $earlier }; these lines must all differ
input-value-twice = `{ $twice }` occurs twice; these values must all differ
input-ends = the input ends here; add { $missing ->
        [one] 1 line that fits
       *[other] { $missing } lines that fit
    } the description `{ $rule }`
input-too-long = the input should end after { $count ->
        [one] 1 line
       *[other] { $count } lines
    }; remove the rest
input-too-many = the line has too many values; remove `{ $rest }`
input-too-few = the line has too few values; the next one must be { $wanted }
input-blank = the line is blank; remove it, or give it values that fit the description `{ $rule }`
input-remark = a `<--` remark is not input; remove it
input-breaks-rule = this breaks the rule `{ $rule }`
input-bad-bound = a bound in the description divides by zero here, or is too large
input-not-allowed = `{ $word }` is not allowed; { $mend }
input-name-must-be = { $name } must be { $wanted }
input-value-must-be = this value must be { $wanted }
input-must-be = it must be { $wanted }
input-must-equal = it must be `{ $earlier }`
input-must-be-sorted = it must be sorted
input-must-have = it must have { $values }
input-other-count = it must have { $wanted }, not { $count }
input-values = { $count ->
        [one] 1 value
       *[other] { $count } values
    }
input-from-to = { $least } to { $most }
input-write-entry = write a key, `:` and a value
input-write-keyword = write `{ $name }=…`
input-one-of = one of: { $options }
input-characters = { $shortest } to { $longest } characters
input-out-of = { $length } out of `{ $letters }`
input-whole-number = a whole number from { $from } to { $to }
input-number = a number from { $from } to { $to }, with at most { $decimals ->
        [one] 1 decimal
       *[other] { $decimals } decimals
    }
input-string = a string: { $wanted }
input-string-without-spaces = a string without spaces: { $wanted }
input-a-list = a list
input-a-tuple = a tuple
input-a-set = a set
input-a-dict = a dict
input-a-call = a call of `{ $name }`
cases-none = No cases yet
cases-none-help = A case is an input with its right answer. Add one above: the reference works out the answer.
cases-unanswered = No answer yet
cases-some-unanswered = Some cases have no answer yet.
cases-fill = Let the reference answer them
cases-hide = Hide
cases-edit = Edit
cases-changed-meanwhile = Nothing was saved: this case was changed elsewhere in the meantime. Choose "Edit" on it again.
cases-show = Unhide
cases-delete = Delete
cases-deleted = Deleted cases
cases-restore = Bring back
cases-was-hidden = { $name } is hidden from students.
cases-was-shown = Students can see { $name } in their feedback.
cases-was-deleted = Deleted { $name }.
cases-was-restored = Brought back as { $name }.
generate-heading = Generate cases
generate-about = The judge makes up varied inputs, and the reference answers them.
generate-change = change
generate-check-first = Check this first: a new exercise starts with the inputs of the example.
generate-count = How many cases
generate-go = Generate
generate-needs-inputs = The judge can make up cases once you say which inputs are valid.
generate-describe = Describe the inputs
generate-busy = Generating cases…
generate-done = Added { $cases }.
generate-ran-out = No more new inputs were found.
generate-and =
    { $first }
    { $next }
generate-left-out = Inputs that the reference gave no answer for: { $count }. The first: { $reason }
generate-undone = Deleted { $cases }.
checking-busy = Checking the solutions against the cases…
checking-again = Check again
checking-failed = The check could not be made
checking-failed-help = Mend this under Reference, Cases or Settings, and check again.
checking-none-ran = None of the solutions can run on this computer
checking-program = Program
checking-result = Result
checking-review = Compare the answers
answers-busy = Comparing the answers with the reference…
answers-changed = The reference gives another answer for { $cases }
answers-changed-help = Students are judged on the saved answers. If the reference is right, take its answers. If it is not, mend it.
answers-take-all = Take the reference's answers
answers-take = Take this one
answers-to-reference = Go to the reference
answers-replaced = Took the reference's answer for { $cases }.
answers-done = Wrote the answer of { $cases }. The reference agrees with every case.
answers-failed = The reference does not answer every case
answers-failed-help = Mend the reference, or delete the cases that do not fit it.
try-heading = Try a program
try-about = See how a program would be judged. No mark changes.
try-paste = Paste a program here
try-drop = Or drop a file here
try-language = Programming language
try-judge = Judge it
try-hunt = Hunt for a mistake
try-hunt-help = A hunt goes beyond the cases: it tries many other inputs, until the program and the reference disagree.
try-hunt-needs-inputs = For a hunt, the judge must know which inputs are valid.
try-busy = Judging the program…
try-nothing = There is no program yet. Paste one, or drop its file.
try-nothing-found = No input was found on which the program is wrong. That is no proof that there is none.
try-result-here = The verdict appears here, with each failure explained.

## Reports for CI

column-exercise = Exercise
column-program = Program
column-result = Result
rest-is-in-the-log = The rest is in the log.
group-must-pass = Right, but these points count only if every case of the group passes.

## Finding a course and an exercise

no-cases-folder = { $folder } has no `cases` folder; give -C the folder that holds it
exercise-mistyped = there is no exercise `{ $name }`; did you mean `{ $near }`?
exercise-unknown = there is no exercise `{ $name }`; choose from: { $ids }
exercise-ambiguous = `{ $name }` fits several exercises; choose from: { $ids }
exercises-and-more = { $ids }, … (see `judge list`)

## Statements

statement-missing = this exercise has no statement; write one in { $path }
statement-starter-code = Starter code
statement-files = Files
export-holds = The copy has { $exercises ->
        [one] { $exercises } exercise
       *[other] { $exercises } exercises
    } and { $cases ->
        [one] { $cases } visible case
       *[other] { $cases } visible cases
    }.
export-left-out = Left out: { $hidden ->
        [one] { $hidden } hidden case
       *[other] { $hidden } hidden cases
    }, { $solutions ->
        [one] { $solutions } solution
       *[other] { $solutions } solutions
    }, and your comments in settings and statements.
export-other-files = These files are left out too:
export-more-files = … and { $count } more
export-incomplete = Some visible cases are left out:
export-needs-checker = They need the checker, which stays with you.
export-unfinished-case = They lack an expected file.
export-needs-secret = They need { $file }, which students may not see.
export-not-in-browser = These cannot be checked in the browser:
export-needs-network = The page loads Python and the editor from the internet. For a copy that needs no network, use `judge export --runtime`.
    .window = Students need the internet, from which the page loads Python and the editor. For a copy that needs no network, run "judge export --runtime" in a terminal; see docs/practice.md.
export-no-cases = There are no cases to practise on.
export-removed = Removed from the earlier copy:
export-foreign = These files in the folder are no part of the copy, and were left alone. Look at them before you share it:
export-written = Give students the folder { $folder }. They open index.html in it.
export-title = For students
export-about = With this copy, students practise at home in their browser. They get the statements and the visible cases, and no solutions.
export-which = Which exercises?
export-prepare = Make the copy
export-choose-one = Tick at least one exercise.
export-download = Download the zip
export-next = Put the zip on your learning platform. Students unpack it and open index.html.
statement-of-a-new-program =
    Say here what students must make. This example adds up numbers.

    ## Input

    A count, and then that many whole numbers, each on its own line.

    ## Output

    The sum of the numbers.
statement-of-a-new-function =
    Say here what students must make. This example adds up numbers.

    Write a function `total(numbers)` that returns the sum of a list of whole numbers.

## The command line

built-in-course = No `cases` folder here, so these are the built-in exercises.
exercise-unclear = cannot tell which exercise `{ $name }` is for; add -e with one of: { $ids }
show-which = name the exercise after `judge show`; choose from: { $ids }
case-is-hidden = (hidden)
generated = Added { $cases } to { $folder }: { $names }
generated-answers = { $different } different answers
error-label = error
warning-label = warning
open-signals = the sandbox is incomplete here: a program can end your other processes; `judge doctor` says how to mend that
no-sandbox = no sandbox, limits only ({ $reason }): a program can read and change your files

## Why a program cannot run

source-missing = cannot read { $path }: there is no such file or folder; check its name
source-missing-near = cannot read { $path }: there is no such file or folder; did you mean `{ $near }`?
source-forbidden = cannot read { $path }: permission denied; check its permissions
source-unreadable = cannot read { $path }: { $cause }
source-too-large = cannot read { $path }: a program has at most { $files } files and { $size } MiB; give only its own files
source-empty = { $name } is empty; save your program, and give that file or its folder
source-unmarked-utf16 = { $name }: it is UTF-16 without a byte order mark; save it as UTF-8
source-unknown = { $name } is not a program that the judge knows; give an executable, or source code: { $known }
source-several-mains = { $program }: cannot tell which file starts the program: { $names }; call that one main.{ $extension }
interpreter-is-missing = { $script } needs `{ $interpreter }`, which is not in the system's folders; install it there, or change the script's first line
toolchain-is-missing = { $language } is missing: no working `{ $tool }` is on PATH; { $advice }
toolchain-advice =
    { $id ->
        [python] install Python 3 from python.org, or your system's python3 package (a `python` that opens the Microsoft Store is only a placeholder)
        [c] install a C compiler, such as the gcc package
        [cpp] install a C++ compiler, such as the g++ package
        [java] install a Java development kit, such as the default-jdk package
        [javascript] install Node.js from nodejs.org, or your system's nodejs package
        [rust] install Rust from rustup.rs
        [shell] install bash
       *[other] install it
    }
self-test-not-compiled =
    the compiler failed:
    { $said }
self-test-exited =
    it ended with status { $status } and no right answer
    { $said }
self-test-killed =
    it was ended by signal { $signal }
    { $said }
short-of-space = the disk with the temporary folder { $folder } is full or nearly so, and a program may need { $size } MiB and { $files } files there; free some space or set TMPDIR
short-of-processes = `ulimit -u` leaves too little room, since a program may need { $count } processes and threads; raise it, or close other programs
short-of-tasks-in-group = the cap in { $file } leaves too little room, since a program may need { $count } processes and threads; raise the container's or the service's limit on tasks
short-of-ulimit = `ulimit -{ $option }` is lower than what a program may use; raise it
short-of-listener = the program may need `tmpfile`, `truncate`, `multiprocessing` or a limit on its processes, which the sandbox cannot offer here without a seccomp listener; `judge doctor` says how to get one
short-of-truncation = the program shortens a file by its name, which the sandbox cannot allow on this kernel; judge it on Linux 6.2 or later
short-of-moves = the program moves a file to another folder, which the sandbox cannot allow on this kernel; judge it on Linux 5.19 or later
shortage-and-words =
    { $shortage }
    { $said }
toolchain-is-silent = { $tool } gave no answer within { $seconds } seconds; mend it, or take it off the PATH
no-such-command = cannot run `{ $name }`: there is no such executable; check its name and permissions
calls-need-python = { $program } is not a Python program, and this exercise calls Python functions
toolchain-is-broken = { $language } does not work here; see `judge doctor`. On a correct test program, { $what }
no-main-method = { $file }: no class has a `main` method
compiler-too-slow =
    { $said }
    (the compiler was stopped: it took too long)
compiler-too-large =
    { $said }
    (the compiler was stopped: it took too much memory)
compiler-too-wordy =
    { $said }
    (the compiler was stopped: it wrote too much)

## The help of judge run

help-run = Judge one program on an exercise's cases
help-usage = Usage
help-usage-of-run = judge run [OPTIONS] [PROGRAM] [-- <COMMAND>...]
help-arguments = Arguments
help-options = Options
help-shared-options = Shared options
help-examples = Examples
help-help = Print help
help-program = A source file, a folder or an executable
help-command = Any command, after `--`
help-exercise = The exercise [default: the one that the file is named after]
help-all = Show every failed case in full
help-report = Also write the results to a file, as in junit=report.xml; may be repeated
help-course = The course [default: the nearest folder with `cases`, else the built-in exercises]
help-format = How to print the results: text (the default) or json; `run` and `check` also have junit, github and gradescope
help-lang = The language of reports: { $languages } [default: the system's]
help-jobs = How many programs run at once [default: one for each processor]
help-color = When to use colour: auto (the default), always or never
help-no-sandbox = Run programs with limits only: they can read and change your files
help-allow-read = Let programs read this file or folder too
help-cold = Start Python and Java afresh for each case, which is slower
usage-no-program = name your program, as in `judge run knight.py`
usage-file-for-command = `{ $file }` is not a command; to judge that program, use `judge run { $file }`
usage-unknown-argument = `{ $argument }` is not expected here; see `judge run --help`
usage-wrong-argument = `{ $argument }` is not used in the right way; see `judge run --help`

## judge hunt

hunt-looking = Looking for an input that fails…
# $count only chooses the form; $tried is the same number as it is shown.
hunt-tried =
    { $count ->
        [one] { $tried } input tried
       *[other] { $tried } inputs tried
    }
hunt-tried-all = all { $tried } inputs tried
hunt-tried-part = { $tried } of { $total } inputs tried
hunt-counterexample = counterexample
hunt-whole-input = The whole input:
hunt-is-a-case = This input is a case already.
hunt-saved = Saved as { $path }
hunt-always-right = The answer is right for every input.
hunt-nothing-found = No counterexample found with seed { $seed }. That is no proof; --time looks longer, --seed elsewhere.
hunt-translated = this program is written for a translation of the cases, and a hunt knows only the original answers
hunt-other-answers = `also_accept` lets this program answer otherwise than the reference, and a hunt knows only the reference's answers
hunt-doubt-hidden = The program fails a hidden case, whose input is not shown.
hunt-doubt-heavy = Not counted: the program ran out of time or memory on { $count } of the larger inputs.
hunt-doubt-unsteady = Not counted: { $count } of the inputs failed once and passed when run again.

## judge grade --hunt

class-hunt-heading = The hunt on programs with full marks
class-hunt-nobody = No program has full marks.
class-hunt-not-hunted = Not hunted.
class-hunt-clean = Hunted: { $hunted }. No fault was found.
class-hunt-caught = Wrong all the same: { $caught } of { $hunted }.
class-hunt-advice = The marks have not changed. To make this count, copy what is in { $folder } among the results to cases/{ $exercise }/ and grade again.
new-case-untranslated = a new case has no translation, so a program that is written for one may fail it; give the case an input.{ $language }.txt and an expected.{ $language }.txt
class-hunt-new-case = new case
class-hunt-no-program = this mark is kept from an earlier run
class-hunt-hidden = it fails on the input of a hidden case
class-hunt-heavy = it runs out of time or memory on a large input
class-hunt-unsteady = it failed on an input, but not a second time
class-hunt-out-of-time =
    { $tried ->
        [one] there was time for only { $tried } input
       *[other] there was time for only { $tried } inputs
    }

## Similar programs

similar-summary =
    { $count ->
        [one] Similar programs: { $count } group, shown side by side in index.html. This changes no mark.
       *[other] Similar programs: { $count } groups, shown side by side in index.html. This changes no mark.
    }
similar-heading = Similar programs
similar-note = These programs share code that is unusual in this class. That can have many reasons, such as working together, the same example or chance. It changes no mark, and students do not see it.
similar-legend = The marked lines are also in another of these programs, apart from names, texts and layout.
similar-and-more = { $students } and { $count } more

## How a download is laid out

layout-pattern = the name pattern
layout-file-per-student = a file for each student
layout-folder-per-student = a folder for each student
layout-folder-per-exercise = a folder for each exercise
dry-run-heading = Layout: { $layout }. Students: { $students }.
passed-over = Passed over

## Why a file was not graded

file-document = a .{ $extension } is a document, not a program; ask for the source file
file-picture = a .{ $extension } is a picture, not a program; ask for the source file
file-other-archive = a .{ $extension } cannot be opened; unpack it yourself, or ask for a zip
file-link = it is a link or a special file, and those are not followed; ask for the file itself
file-leads-outside = its path leads outside the zip; ask for the file itself
file-locked = it is locked with a password; ask for a zip without one
file-odd-compression = it is compressed in an unusual way; unpack the zip yourself
file-damaged = it is damaged; ask for it again
file-damaged-zip = the zip is damaged; ask for it again
file-unreadable = it cannot be read: { $error }
file-too-large = it is larger than { $most } MiB; ask for the source code only
file-zip-too-large = it is larger than { $most } MiB; { file-zip-mend }
file-zip-too-full = it holds more than { $files } files or { $size } MiB; { file-zip-mend }
file-nested-too-deep = zips are nested more than { $most } deep; unpack it yourself
file-path-too-long = its path is longer than { $most } bytes; ask for the file itself
file-crowded-out = the download exceeds { $most } MiB, and this is among its largest files; grade it apart
file-too-many-sources = this student has more than { $most } source files; remove those that are not their own
file-ownerless = cannot tell whose this is; name it like the others, or describe the names with --pattern
    .window = cannot tell whose this is; name it like the others, or say how the files are named when you drop the zip
file-not-on-roster = this name is not on the roster, or not just once, so it has a row of its own; check the spelling
file-looks-like = this may be the work of { $student }; say whether it is with `judge marks same` or `judge marks apart`
    .window = this may be the work of { $student }
file-file-may-be-theirs = { $path } may be this student's
file-work-may-be-theirs = the work of { $student } may be this student's
file-needs-unreadable = it needs { $name }, which could not be read; ask for that again
file-rivals = several programs could be the one for { $exercise }: { $names }; keep one
file-several-mains = cannot tell which file starts the program: { $names }; call that one main.{ $extension }
file-outranked = { $graded } is taken as the program for { $exercise }; remove that if this one is meant
file-part-of-ungraded = it is part of a program for { $exercise } that could not be graded
file-saved-as-text = it was saved as text; if it is a program, rename it to { $name }
file-unknown-language = it is not source code in a language that the judge knows; check its extension
file-fits-no-exercise = its name fits no exercise; call it after one, such as { $examples }, add an alias, or grade one exercise with -e
    .window = its name fits no exercise; call it after one, such as { $examples }, or choose the exercise when you drop the zip
file-fits-several = its name fits several exercises: { $exercises }; call it after one
file-paperwork = not a submission
file-receipt = Blackboard's receipt
file-empty = the file is empty
file-earlier-attempt = an earlier attempt
file-copy = a copy of the program that is graded
file-unused = no graded program uses it
file-not-source = not source code
file-not-being-graded = it is for { $exercises }, which is not being graded
file-foreign = it is for an exercise that the course does not have
file-zip-mend = ask for the source code only, or if it holds a whole class, grade this zip itself

## Why a download or a list cannot be used

download-not-a-zip = { $place } is not a zip, or is damaged; download it again, or unpack it and give the folder
    .window = { $place } is not a zip, or is damaged. Download it again, or put the students' files in a zip yourself.
download-is-one-program = { $place } is one program; say whose it is, as in --student "Ann Lee"
download-too-full = { $place }: it holds more than { $files } files or { $size } MiB; grade it in parts
download-empty = { $place } holds no submissions; give the folder or zip with the students' files
download-no-students =
    found no students in { $place }
    { $path }: { $reason }
list-unreadable = cannot read { $name }: { $why }
list-unfillable = cannot fill in { $name }: { $why }
list-no-students = { $name } lists no students; write one name on each line
list-old-excel = it is an old Excel file (.xls) or has a password; open it and save as CSV, or as .xlsx without a password
list-no-workbook = it is not an .xlsx workbook, or it is damaged; open it in a spreadsheet and save as CSV or .xlsx
list-not-text = it is not a list in plain text; open it in a spreadsheet and save as CSV or .xlsx
list-damaged-text = some of its text is damaged; open it and save as CSV again
list-several-tabs = it has several tabs, such as `{ $first }` and `{ $second }`; open the one that you mean and save as CSV, or hide the others
list-open-quote = line { $line } opens a quote (") that never closes; close or remove it
list-line = line { $line } (`{ $text }`) { $cause }
list-line-may-be-title = may be a title or a note; remove it, or if it is a student, put the heading `Name` above the list
list-line-no-name = does not look like a student; remove it, or write only a name there
list-line-several-names = has more than one name's worth of text; write one student on each line, or put headings such as `Name` above the columns
list-line-no-name-heading = has no heading for the students' names; head that column `Name`
list-line-late-headings = has the headings, but there seem to be students above it; make it the first line
list-line-destroyed-id = has no name, and an id that Excel has destroyed; write the id in full, as text
list-empty = it is empty; download it again
list-no-headings = it lacks the headings of Moodle (Identifier), Canvas (Student and ID) and Brightspace (OrgDefinedId or Username); give the sheet as you downloaded it (in Moodle: the assignment's grading worksheet), or in a sheet of your own head the students' column `Name`
list-only-headings = it has headings but no students; write one on each line
list-only-platform-headings = it has headings but no students; download it again, for the whole class
list-no-mark-column = line { $line } has no column for marks; add one, with the exercise's name as its heading
list-no-platform-column = line { $line } has no column for marks, which { $platform } heads like `{ $heading }`; give the assignment points and download the sheet again, or in a sheet of your own choose one with --column
    .window = line { $line } has no column for marks, which { $platform } heads like `{ $heading }`. Give the assignment points and download the sheet again. In a sheet of your own, choose the column that takes the marks.
list-rival-columns = the columns `{ $one }` and `{ $other }` are both for { $exercise }; rename one of them
list-no-named-column = none of its columns is named after an exercise that is being graded; head one so, or choose one:{ $choices }
    .window = none of its columns is named after an exercise that is being graded. Choose the column that takes the marks.
list-several-columns = several of its columns could take the marks; choose one:{ $choices }
    .window = several of its columns could take the marks. Choose the column that you mean.
list-no-such-column = it has no column for marks named `{ $name }`; choose from:{ $choices }
    .window = it has no column for marks named `{ $name }`. Choose the column that takes the marks.
list-other-exercise = its column is for { $exercise }, which is not being graded; give the right sheet, or add --column "{ $title }"
    .window = its column is for { $exercise }, which is not being graded. Give the right sheet, or choose the column "{ $title }" yourself.
list-shifted-line = line { $line } has more cells than there are headings, so its mark could land in the wrong column; give every column a heading, and put quotes around a name with a comma
list-other-headings = line { $line } has headings again, but not `{ $heading }` in the same place; give each list its own file

## judge grade

grade-student = student
grade-total = total
grade-note-kept = earlier mark kept
needs-attention = Needs your attention
marks-moved = Marks that moved
grade-counts = Students: { $students }. Programs judged: { $judged }; unchanged since the last run: { $unchanged }.
grade-results-in = The results are in { $out }; open index.html.
mark-earlier-reason = In an earlier run: { $reason }
grade-note-empty = empty file
grade-note-no-program = not a program
grade-file-was-edited = { $name } had been edited; that version is kept as { $copy }. To change a mark for good, use `judge marks set`
decision-saved = Your decision is saved.
mark-graded-without = an earlier run graded this exercise without this student
mark-by-hand = set by the teacher (automatic score: { $auto })
mark-by-hand-and-late = late; set by the teacher (automatic score: { $auto })
mark-late = late
mark-late-penalty = late: { $percent }% off (automatic score: { $auto })
held-reference-fails = this would be a zero, but the reference also fails a case that this program fails
kept-not-in-course = the exercise is no longer in the course, so this mark is from earlier cases
kept-program-gone = the program is no longer stored, so this mark is from earlier cases

## Questions for the teacher

question-same-student = What { $name } handed in may be the work of { $other }. Are they one student?
question-which-student = { $name } could be any of these students: { $others }. Which one is it?
question-sheet-row = The grade sheet has a row for { $row }, who may be { $students }. Whose row is it?
question-file = Which program of { $student } counts for { $exercise }? { $path }: { $reason }.
question-no-program = What does { $student } get for { $exercise }? There is no program to grade. { $path }: { $why }.
question-rivals = Which program of { $student } counts for { $exercise }? There are several: { $names }.
question-which-attempt = Which program of { $student } counts for { $exercise }? Nothing says which of these is the latest: { $paths }.
question-whose-file = Whose is this file? { $path }: { $reason }. Until you say, these students get no zero: { $students }.
question-whose-work = Whose is this? { $path } is under the name { $name }, which is not on your list. It may be the work of somebody who has none: { $students }.
question-new-program = { $student } has a new program for { $exercise } ({ $path }), and you had decided on that mark. Keep your decision, or reset it to let the new program count?
question-points-changed = The score that you gave { $student } for { $exercise } does not fit the points that the exercise has now. Set it again, or reset it?
question-two-scores = You gave { $student } two scores for { $exercise }, under two names. Which one counts?

## What else needs the teacher's attention

and-more-names = { $first } and { $more } more
attention-file = { $file }: { $reason }
attention-file-of = { $student }: { $file }: { $reason }
attention-reference-fails =
    { $count ->
        [one] The reference for { $exercise } fails the case { $cases }, so the marks may be wrong.
       *[other] The reference for { $exercise } fails the cases { $cases }, so the marks may be wrong.
    } See why with `judge check -e { $typed }`, mend the answers or the reference, and grade again.
    .window = The reference for { $exercise } fails on { $cases }, so the marks may be wrong. Check it under "Exercises", mend the answers or the reference, and grade again.
attention-reference-does-not-run = The reference for { $exercise } does not run, so nothing confirms the expected answers. See why with `judge check -e { $typed }`.
    .window = The reference for { $exercise } does not run, so nothing confirms the expected answers. Check it under "Exercises".
attention-everybody-fails =
    { $count ->
        [one] Every program for { $exercise } fails the case { $cases }. Check its expected answer.
       *[other] Every program for { $exercise } fails the cases { $cases }. Check their expected answers.
    }
attention-not-judged = could not judge { $students }: { $why }
attention-not-in-course = The course no longer has { $exercise }, so its marks stay as they were. If you renamed it, add aliases = ["{ $alias }"] to its exercise.toml.
attention-kept = These students have a mark from earlier cases, because their program could not be judged again: { $students }.
attention-unused-decision = { $file } names "{ $name }", which these results do not know, so that decision is not used. Check its spelling.
attention-hardly-handed-in = Only { $others } of { $students } handed in { $exercise }, and the rest get a zero. If { $exercise } was not part of this assignment, take its files out of the download and grade that into a new results folder: it then counts for nobody.
attention-absent =
    { $count ->
        [one] { $students } handed in nothing, and gets a zero.
       *[other] These students handed in nothing, and get a zero: { $students }.
    }
attention-empty-file =
    { $count ->
        [one] { $students } handed in an empty file, and gets a zero.
       *[other] These students handed in an empty file, and get a zero: { $students }.
    }
attention-sheet-replaced = The grade sheet had other marks, which the judge did not write: { $who }. gradebook.csv replaces them; to keep one, use `judge marks set`.
    .window = The grade sheet had other marks, which the judge did not write: { $who }. The filled sheet replaces them; to keep one, give it as your own mark under "Review".
attention-sheet-no-work = The grade sheet has rows for which no work was found: { $who }. They get no mark, and their cells stay as they were.
attention-sheet-no-zero = A zero for handing in no program does not go into the grade sheet, so these cells stay as they were: { $who }. To enter it, give it with `judge marks set`.
    .window = A zero for handing in no program does not go into the grade sheet, so these cells stay as they were: { $who }. To enter it, give 0 as your own mark under "Review".
attention-sheet-locked = The platform does not let these students' marks be changed, so their rows were not filled in: { $who }.
attention-sheet-no-row = The grade sheet has no row for { $who }.

## The spreadsheets

sheet-name = Grades
column-student = Student
column-total = Total
column-notes = Notes
sheet-note-kept = kept from an earlier run
sheet-note-not-judged = not judged

## The platform's grade sheet

gradebook-filled = { $path } is your { $platform } sheet with { $marks } in the column "{ $column }", for { $sum }.
gradebook-own-filled = { $path } is your own sheet with { $marks } in the column "{ $column }", for { $sum }.
gradebook-own-is-refilled = { $path } is from your sheet as you gave it earlier. If you have changed that since, give it again with --gradebook.
gradebook-holds-formula = cell holds a formula, left as it was: { $who }
gradebook-marks-out-of = { $marks } out of { $maximum }
gradebook-counts-more = the sheet has the total of every exercise in the results; for this one alone, give it an --out of its own
gradebook-no-maximum = the sheet states no maximum, so the marks are out of { $points }; check that before you upload it
gradebook-no-maximum-in-row = no maximum in their row, so out of { $points }: { $who }
gradebook-no-row = no row in the sheet: { $who }
gradebook-ambiguous-row = not sure which row is theirs, so it waits for your answer: { $who }
gradebook-locked = the platform does not let the mark be changed, cell left as it was: { $who }
gradebook-is-stale = { $path } is from an earlier run; give --gradebook to update it
gradebook-is-refilled = { $path } is from an earlier run's sheet. If marks were entered on the platform since, download the sheet again and give it with --gradebook.
gradebook-no-student = rows that match no submission, left as they were: { $who }
gradebook-no-total = not fully judged, cell left as it was: { $who }
gradebook-nothing-handed-in = no program handed in, cell left as it was: { $who }
gradebook-holds-text = cell holds text, left as it was: { $who }
gradebook-other-id = matched by name although the id differs; is this the right assignment's sheet? { $who }
gradebook-other-name = matched by id although the name differs; check before you upload: { $who }
gradebook-replaced = earlier mark replaced: { $who }

## The window

window-is-open = The window is open at this address, which is for you alone. Leave this running; Ctrl-C closes it.
window-no-browser = could not start a browser; copy the address into one
window-refused = This is not the address of the window. Use the whole address that `judge open` printed last.
window-language = English
window-exercises = Exercises
window-grading = Grading
window-undo = Undo
window-back = Go back
window-cancel = Cancel
window-cancelled = Stopped before it was finished.
window-busy = This can take a moment.
window-waiting = The judge is still busy with these results elsewhere, perhaps in a terminal. This goes on as soon as that has ended.
window-stopping = Stopping…
window-gone = The judge no longer answers. Start `judge open` again: all that was saved is still there.
window-error-title = That did not work
window-not-found = This page does not exist, or no longer does. Go back, or choose a part at the top.
window-bad-request = The judge could not read this form. Go back, reload the page and try again.
window-form-too-large = This is more text than a form can hold. Go back and make it shorter.
window-too-large = { $name } is larger than { $most_mib } MiB. Check that it is the right file.
window-own-fault = The judge itself made a mistake; the terminal has the details. All that was saved is still there.
window-unprotected = No sandbox
window-no-sandbox-title = There is no sandbox on this computer
window-no-sandbox-meaning = The judge is about to run programs. Without a sandbox, a program can do all that you can: read the answers, change or delete your files, and use the network.
window-no-sandbox-advice = Go on only if you trust these programs. It is safer to work on Linux 5.13 or newer (on Windows: in WSL 2), or in a virtual machine or an account with nothing to lose. Your choice holds for as long as the judge stays open.
window-no-sandbox-reason = The reason: { $reason }.
window-no-sandbox-stop = Run nothing
window-no-sandbox-go-on = Go on without a sandbox

## The window: grading

grading-no-course = There is no course in this folder, so the built-in exercises are used.
grading-start-course = Start a course
grading-earlier = Earlier results
grading-no-earlier = Nothing has been graded yet. Results are kept in the course's folder, and appear here.
grading-age =
    { $days ->
        [0] in the last day
        [one] a day ago
       *[other] { $days } days ago
    }
grading-name-unfit = Give a name that a folder can have: without signs such as / : ? and with no full stop at either end.
grading-name-taken = There are results called "{ $title }" already. Give another name; or open those results and choose "Add work".
grading-opening = Opening { $name }
grading-grading = Grading { $name }
grading-cut-short = Stopped. The work is kept: open { $name } to carry on.
grading-saving = Saving
grading-saved = Saved: { $summary }
grading-undone = Undone: { $summary }
grading-redo = Redo
grading-add-work = Add work
grading-regrade = Grade again
grading-review = Review
grading-mistakes = Mistakes
grading-similar = Similar
grading-none-similar = No similar programs
grading-none-similar-about = No programs share code that is unusual in this class. The obvious solution to an exercise does not count.
grading-hand-back = Hand back
grading-course-changed = The course has changed since these marks were made. Your own marks and comments stay when you grade again.
grading-questions = Questions for you
grading-questions-about = The marks concerned stay empty until you answer. An empty mark is not a zero.
grading-question-gone = Nothing was saved: this question has been answered or has changed in the meantime.
grading-see-code = See the code
grading-give-mark = Give a mark yourself
grading-somebody-else = Somebody else…
grading-by-hand = Your own mark
grading-grid-help = Click a mark to see the program.
grading-moved = Moved in the last grading
grading-changes = Your latest changes
grading-file-was-edited = { $name } had been edited, and edits are not read back. That version is kept as { $copy }.
grading-penalty = Penalty for late work
grading-penalty-about = It comes off the automatic score, and never off your own mark.
grading-penalty-unfit = Nothing was saved: give a percentage from 0 to 100.
grading-penalty-changed = Nothing was saved: the penalty has been changed in the meantime. Look at it, and set it again if you wish.
drop-title = Grade a class
drop-add-about = Late work, a new download of the whole class, a class list or a fresh grade sheet. Each student's latest program counts, and your own marks and comments stay.
drop-download = Drop the zip with the students' work here
drop-download-about = From Moodle, Canvas or another platform, or your own zip with a folder or a file for each student. One student's program needs no zip.
drop-roster = Class list (optional)
drop-roster-about = One name on each line. Those who handed in nothing then get a row too.
drop-sheet = Grade sheet (optional)
drop-sheet-about = From your platform or your own, as CSV or Excel. You get a copy back with the marks filled in.
drop-go = Continue
drop-nothing-runs = No program runs yet.
drop-nothing = Choose a file first.
recognised-title = Who handed in what
recognised-into = This is added to
recognised-owner = Whose program is this?
recognised-owner-needed = This is one program. Type the student's name, and press Enter.
recognised-lone-nothing = This cannot be graded yet. Choose the exercise that it is for, and check that the file is not empty.
recognised-name = Name for these results
recognised-name-about = Such as "5A week 3". Give each class its own.
recognised-each-exercise = Each one that was handed in
recognised-column = Column in the grade sheet
recognised-any-column = Let the judge choose
recognised-lateness = Late work
recognised-as-it-says = As the download says
recognised-late = All new work in it is late
recognised-on-time = It was on time after all
recognised-wrong-names = Are the names wrong?
recognised-pattern = Say how the files are named, and press Enter
recognised-grade = Grade
recognised-read-again = Read again
recognised-lists-only = There is no new work. The list is applied to the work that is there already.
recognised-nothing = No program was recognised. Choose the exercise that this work is for, or say how the files are named.
recognised-asks-later = You can grade all the same. Where a mark depends on it, the judge asks you afterwards.
recognised-no-program = no program
decision-score = { $score } for { $student } ({ $exercise })
decision-comment = Comment for { $student } ({ $exercise })
decision-with-comment = { $summary }, and the comment
decision-automatic = The automatic mark for { $student } ({ $exercise })
decision-assign = { $file } counts for { $student } ({ $exercise })
decision-same = { $one } is { $other }
decision-apart = { $one } is not { $other }
decision-unlisted = { $name } is somebody else
decision-penalty = { $percent }% off for late work
undo-too-late = Nothing was changed: this has been decided anew since, and that later decision stays.
review-place = { $number } of { $count }
review-previous = Previous
review-next = Next
review-finish = Finish
review-score = Mark
review-comment = Comment for the student
review-discard = Discard what I typed
review-save = Save
review-help = Enter in the mark, or Ctrl+Enter, saves and goes on; so do ← and →. Clear the mark to get the automatic one.
review-same-mistake = Mark everyone with the same mistake
review-score-unfit = Nothing was saved: give a mark from 0 to { $points }.
review-changed-meanwhile = Not saved yet: this mark, its comment or the program was changed in the meantime. The page shows it as it is now, and the form still holds what you typed. Save again if that should count.
review-mark-gone = These results have no mark for { $student } ({ $exercise }). The name may have been joined with another.
review-mark-gone-unsaved = { $gone } What you typed was not saved: { $score } { $comment }
mistakes-about = Open a mistake to give all who made it a mark or a comment. A student with several mistakes is in several groups.
mistakes-others = With a mistake of their own
mistake-for-all = For these students
mistake-score-about = It replaces their marks. Leave it empty to give only a comment.
mistake-comment-about = It goes below any comment that a student has already.
mistake-save = Save for those ticked
mistake-nothing-given = Nothing was saved: tick at least one student, and give a mark or a comment.
mistake-changed-meanwhile = Not saved yet: the mark, the comment or the program of { $student } was changed in the meantime. The list shows it as it is now. Save again if yours should count.
mistake-gone = This group has changed. Choose it again from the list.
hand-back-sheet = Your grade sheet, filled in
hand-back-no-sheet = Add the grade sheet from your platform, and you get it back with the marks in it.
hand-back-sheet-changed = If the sheet has changed since you gave it, or you have uploaded it to your platform once, add a fresh one first.
hand-back-add-sheet = Add a sheet
hand-back-zip = Feedback for Moodle
hand-back-zip-about = In the assignment's list of submissions, choose "Upload multiple feedback files in a zip".
hand-back-print = Feedback to print
hand-back-print-about = Open it and print: each student starts on a new sheet. Do not send it, since it holds the whole class.
hand-back-pages = Feedback for each student
hand-back-pages-about = Unpack it, and send each student the page with their name.
hand-back-excel = Marks for Excel
hand-back-excel-about = A row for each student, with each mark, the total and your comments.
hand-back-csv = Marks as CSV
hand-back-csv-about = The same, for any other program.
hand-back-report-about = Keep it to yourself: it shows the hidden cases and everyone's code.
hand-back-unfinished =
    { $count ->
        [one] One mark is still empty.
       *[other] { $count } marks are still empty.
    }
hand-back-see-why = See why
hand-back-language = These files are in another language: { $language }.
hand-back-translate = Write them in English
hand-back-changed = The results have changed in the meantime. Look them over, and download again.
hand-back-missing = { $file } cannot be read. Choose "Grade again" to write it anew.
hand-back-folder = The results are also in

## Pages: one program

page-all-cases = All cases
page-no-mark-for-student = This exercise has no mark yet, which is not a zero. Ask your teacher.
page-no-mark-for-teacher = This mark is empty, not zero. "Needs your attention", at the top of the report, says what to do.
    .window = This mark is empty, not zero. "Marks" says what to do, or you can give a mark yourself.
page-empty-file = The file that was handed in for this exercise is empty.
page-comment = Comment
page-not-a-program = { $file } was handed in, but that is not a program that can be graded.
page-no-program = No program was found for this exercise.
page-file-not-text = This file is not text.
page-file-cut = Only the start of this file is shown.
page-files-left-out = Files not shown

## The practice page. Its scripts fill in the arguments, so these cannot choose a form.

practice-exercises = Exercises
practice-needs-scripts = This page needs JavaScript. Download it, and open it in your browser.
practice-previous = Previous exercise
practice-next = Next exercise
practice-language = Language
practice-language-name = English
practice-search = Search for an exercise
practice-none-found = No exercise has that name.
practice-tally = { $done } of { $total } solved
practice-passed = { $done } of { $total } right
practice-solved = Solved
practice-started = Started
practice-not-checked-here = Not checked here
practice-private = This page is for practice. Your code stays on this device, and nobody sees your results.
practice-other-copy = This browser holds work from another copy of this page, for { $total } of these exercises.
practice-take-over = Continue with that work
practice-leave-there = No, thanks
practice-statement = Task
practice-no-statement = Your teacher gives you the task for this exercise.
practice-your-code = Your code
practice-placeholder = Type your code here
practice-key-help = Ctrl+Enter checks. Tab indents; press Esc first to leave the editor with it.
practice-indent = Indent
practice-unindent = Indent less
practice-saved = Saved
practice-not-saved = This browser does not save your work here. Download or copy your code before you close the page.
practice-download = Download
practice-download-may-fail = No file? Then this site blocks downloads. Choose “Copy the code” under ⋯ instead.
practice-more = More
practice-open = Open a file…
practice-opened = { $name } has replaced your code.
practice-not-code = { $name } is not a file with code. Choose a file that ends in .py, for example.
practice-copy = Copy the code
practice-copied = Your code has been copied.
practice-not-copied = Copying is blocked here. Select your code and copy it yourself.
practice-reset = Start again
practice-was-reset = You are starting again.
practice-bring-back = Bring back my earlier code
practice-brought-back = Your earlier code is back.
practice-undo = Undo
practice-run = Run
practice-check = Check
practice-stop = Stop
practice-loading = Loading Python…
practice-loading-slowly = Python is still loading. Your connection may be slow, or the network may block it.
practice-running = Running…
practice-waiting = Your program is waiting for input.
practice-checking = Checking…
practice-checking-case = Checking… { $done } of { $total }
practice-stopped = Stopped.
practice-finished = Your program has finished.
practice-finished-silently = Your program has finished, and printed nothing.
practice-broke = Something went wrong in the page, not in your code. Try again.
practice-unreachable = Python could not be loaded from cdn.jsdelivr.net, so your code cannot run. Check your connection, or ask your teacher for the copy that needs no internet. You can still type and download your code.
practice-incomplete = Python is missing from the folder “runtime” beside this page, or is damaged. If you got a zip file, unpack all of it first. You can still type and download your code.
practice-cannot-start = Python does not start in this browser. Close some tabs, or try a newer browser. You can still type and download your code.
practice-no-editor = The editor could not be loaded, so you are typing in a plain box.
practice-retry = Try again
practice-cannot-check = This exercise cannot be checked in the browser. You can type and download your code here.
practice-output = Output
practice-answer = Type your input
practice-send = Enter
practice-end-input = No more input
practice-result = Result
practice-outdated = You have changed your code since this check.
practice-hand-in = Well done! To hand in your work, download { $name }. Your teacher may try more cases.

## Pages: a student's feedback

page-feedback-title = Feedback
page-feedback-for = Feedback for
page-result-is-earlier = This result is from an earlier round of grading, on the cases as they were then.

## Handing back

page-class-feedback = Feedback for the whole class
page-class-feedback-help = Print this page one-sided: each student starts on a new sheet. Do not send it round, since it holds everybody's work.
page-print-feedback = Print everybody's feedback
feedback-zip-is-for = { $name } is for the Moodle assignment with { $exercises } ({ $students }).
feedback-zip-lacks = The feedback zip for Moodle lacks these students, since their number in the assignment is not known: { $who }. Their pages are in the folder feedback.

## Pages: the class report

page-class-report = Class report
page-for-the-teacher = For the teacher: this page shows hidden cases too.
page-empty-marks = Empty marks
page-empty-marks-note = They are not zeros. Open a cell with a ? for the reason.
page-kept-marks = Marks kept from an earlier run
page-kept-marks-note = Open a cell with a ↺ for the reason.
page-totals = Totals
page-average = Average
page-median = Median
page-chart-caption = Students by percentage of the points.
page-chart-left-out = Left out for an empty mark
page-what-went-wrong = What went wrong
page-no-shared-mistakes = No shared mistakes were found.
page-example-from = An example from
page-groups-left-out = Groups not shown
page-hardest-cases = Most failed cases
page-failed-of-tried = { $failed } of { $tried }
page-marks = Marks
page-find-student = Find a student
page-grid-help = A mark opens its cases and source, a name opens the feedback, and a heading sorts.
page-kept = kept
page-caught = fails a new input
page-caught-note = This program has full marks on your cases, but the hunt found an input on which it fails. That does not change the mark.
page-kept-because = Kept from an earlier run
page-nobody = No student has that name.
page-show-all = Show all students
page-close = Close
