# Broad stripes to strip fast: each colour that goes makes the new rows plainer.
name: Awning
tip: A new row comes in every 3 shots, in the colours that are left. Clear the stripes fast.
rules: {new_row_every: 3, shots: 12, par: 6, seed: 4}
set: {Field: {field: {tint: "#b0479e"}}}
board: |
  R R W W B B B W W R R
   R R W W B B W W R R
  R R W W B B B W W R R
   R R W W B B W W R R
  . R . W . B . W . R .
