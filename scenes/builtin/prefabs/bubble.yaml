color: red
