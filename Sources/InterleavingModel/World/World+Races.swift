// A data race is two accesses to one variable, at least one a write, with nothing to order them.
extension World {
  /// `object` stands for the variable in a trace.
  package func access(_ variable: inout Variable, of object: AnyObject, isWrite: Bool) {
    let strand = running
    guard strand.indivisibleDepth == 0 else { return }
    let mark = witness?.note(isWrite ? .write : .read, by: strand, on: object)
    if let rival = variable.rival(of: strand, isWrite: isWrite) {
      if let first = rival.mark, let mark { witness?.noteRace(between: first, and: mark) }
      fail(.dataRace)
    }
    if isWrite { noteWrite() }
    variable.record(Variable.Access(moment: strand.now, mark: mark), isWrite: isWrite)
  }

  /// Tells a long job from a loop that only waits.
  package func noteWrite() { lastWrite = steps }
}
