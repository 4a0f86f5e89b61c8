require('./main/index.js').runAction()
