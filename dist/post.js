require('./main/index.js').runPost()
