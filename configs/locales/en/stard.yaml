# The STARD checklist, and the words that all checklists share.

column:
  item: Item
  topic: What to report
  status: Status
  where: Where, or the authors’ answer

checklist:
  reported: Reported
  partly: In part
  answered: Answered
  open: Open

stard:
  lead: >-
    Table {table} follows the STARD 2015 list for studies of diagnostic accuracy {@bossuyt2015}, in shortened words.
    Items marked open can be answered only by the authors.
  caption: STARD 2015 checklist
  rest:
    12a: The authors should add the reason for each cut-off.
    "17": The authors should say which analyses were planned in advance.
    "19": The authors should add patients who never entered the data file.
  group:
    "1": Title and abstract
    "3": Introduction
    "5": Methods
    "19": Results
    "26": Discussion and other information
  item:
    "1": The title or abstract shows that accuracy was studied
    "2": A structured abstract
    "3": Background, and the test’s intended clinical role
    "4": Aims and hypotheses
    "5": Prospective or retrospective design
    "6": Who was eligible
    "7": How eligible patients were found
    "8": Setting, place and dates
    "9": Consecutive, random or convenience series
    10a: The test, described well enough to repeat it
    10b: The reference standard, described well enough to repeat it
    "11": Why this reference standard
    12a: The test’s cut-offs, their reasons, and whether they were set in advance
    12b: The same for the reference standard
    13a: What the test’s readers knew of the patient and the reference result
    13b: What the reference standard’s readers knew of the patient and the test
    "14": How accuracy was estimated and compared
    "15": What was done with indeterminate results
    "16": What was done with missing results
    "17": Analyses of how accuracy varies, planned or exploratory
    "18": The planned sample size and its basis
    "19": A flow diagram of the participants
    "20": Baseline characteristics
    21a: Severity of disease in those with the condition
    21b: Other diagnoses in those without it
    "22": Time and treatment between the test and the reference standard
    "23": Test results against the reference standard
    "24": Estimates of accuracy, with their precision
    "25": Harm from either test
    "26": Limitations, bias and generalisability
    "27": What follows for practice
    "28": Registry and registration number
    "29": Where to find the protocol
    "30": Funding, and the funders’ role
