title: Validation (simulated data)
data: {file: simulated_patients.csv, id: patient}
outcome: {column: disease, positive: 1}
markers: [alpha, beta]
models: {combined: {markers: [alpha, beta]}}
validation: {column: hospital, value: South}
