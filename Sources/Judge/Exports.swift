// A judgement is made of these targets' values, so `import Judge` is all that a client needs.
@_exported import Exploration
@_exported import Toolchains
@_exported import Tracing
