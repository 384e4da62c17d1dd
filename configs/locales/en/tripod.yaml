# The TRIPOD+AI checklist.

section:
  tripod: TRIPOD+AI checklist

tripod:
  lead: >-
    Table {table} follows the TRIPOD+AI list for studies of prediction models {@collins2024}, in shortened words. Some
    items concern only a model’s development, or only its evaluation. Items marked open are left to the authors, who
    should also say which do not apply.
  caption: TRIPOD+AI checklist
  rest:
    6b: The authors should add the criteria for entering the data file.
    "7": The authors should add what was done before the data file was saved.
    12a: The authors should add why the data were used in this way.
    12c: The authors should add the reason for this model, and any others that they tried.
    12e: The authors should add why these measures suit the model’s purpose.
    "15": The authors should add the reason for each threshold.
    20a: The authors should add patients who never entered the data file.
    20b: The authors should add dates, treatments and differences among demographic groups.
    "22": The authors should add any limits on its use.
    23a: The authors should add any important subgroup that is not shown.
  group:
    "1": Title and abstract
    3a: Introduction
    5a: Methods
    18a: Open science and public involvement
    20a: Results
    "25": Discussion
  item:
    "1": The title names the outcome, the population, and whether a model was developed or evaluated
    "2": An abstract that follows TRIPOD+AI for Abstracts
    3a: The clinical problem, earlier models, and why this one is needed
    3b: For whom the model is meant, who will use it, and at what point of care
    3c: What is known of unequal health among social and demographic groups
    "4": "Aims: development, validation or both"
    5a: Where each data set came from, why it was chosen, and whom it represents
    5b: When recruitment began and ended, and when follow-up ended
    6a: Setting, and how many centres took part and where
    6b: Who was eligible
    6c: Treatments given, and how the analysis allowed for them
    "7": How the data were prepared and checked, and whether alike in all groups
    8a: "The outcome and its horizon: why chosen, how and when assessed, and whether alike in all groups"
    8b: Who judged the outcome, if it took judgement
    8c: Blinding of those who assessed the outcome
    9a: How candidate predictors were chosen and narrowed down (development)
    9b: "Each predictor: its definition, how and when measured, and any blinding"
    9c: Who judged the predictors, if they took judgement
    "10": The basis of each sample’s size, and why it is enough
    "11": What was done with missing values, and why any data were left out
    12a: Which data served to fit the model, and which to test it (development)
    12b: The form in which each predictor entered (development)
    12c: The kind of model and why, how it was built and tuned, and its internal validation (development)
    12d: How differences among centres or other clusters were dealt with
    12e: How performance was measured, drawn and compared, and why so
    12f: Any recalibration or other revision of the model (evaluation)
    12g: How each patient’s prediction was obtained (evaluation)
    "13": Any rebalancing of the outcome groups, and recalibration after it
    "14": What was done to make the model fair, and why
    "15": What the model returns, and the basis of any threshold (development)
    "16": How the evaluation data differ from the development data in setting, eligibility and definitions
    "17": Ethics approval, and consent or its waiver
    18a: Funding, and the funders’ role
    18b: Each author’s competing interests
    18c: Where to find the protocol, if there is one
    18d: Registry and number, if the study was registered
    18e: Whether and how the data can be obtained
    18f: Whether and how the analysis code can be obtained
    "19": What part patients and the public played, if any
    20a: The flow of participants, with outcomes and any follow-up
    20b: Characteristics of the participants, in all and by source
    20c: Predictors and outcome beside those of the development data (evaluation)
    "21": How many patients and events each analysis had
    "22": The whole model, so that others can apply it, and its terms of use (development)
    23a: Performance with confidence intervals, also in important subgroups
    23b: How performance varied among clusters, if studied
    "24": The revised model, if any, and how it performed (evaluation)
    "25": What the results mean beside earlier studies, and for fairness
    "26": Limitations, bias and generalisability
    27a: What a user should do when an input is poor or missing (development)
    27b: What users must do and know to apply the model (development)
    27c: The research that should come next
