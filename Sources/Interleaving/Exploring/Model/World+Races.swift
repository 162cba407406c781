// A data race is two accesses to one variable, at least one a write, with nothing to order them.
extension World {
  func access(_ address: UInt, isWrite: Bool, isInout: Bool) {
    let cell = memory.cell(at: address)
    if isInout { cell.isPassedInout = true } else { cell.isAnnounced = true }
    guard !(isInout && cell.isAnnounced) else { return }
    access(cell, isWrite: isWrite)
  }

  /// Most plain loads and stores are the compiler's own, or reach storage that reference counts keep safe.
  func plainAccess(_ address: UInt, isWrite: Bool) {
    if memory.unsafeBlocks.contains(where: { $0.contains(address) }) {
      access(memory.cell(at: address), isWrite: isWrite)
    } else if let cell = memory.existing(at: address), cell.isPassedInout, !cell.isAnnounced {
      access(cell, isWrite: isWrite)
    }
  }

  func free(_ block: Range<UInt>) {
    memory.forget(block)
    if !memory.unsafeBlocks.isEmpty { memory.unsafeBlocks.removeAll { $0.lowerBound == block.lowerBound } }
  }

  private func access(_ cell: Cell, isWrite: Bool) {
    let strand = running
    // `pthread_mutex_lock(&mutex)` counts as a write of the lock itself.
    guard strand.indivisibleDepth == 0, cell.resource?.kind != .lock else { return }
    let access = Cell.Access(moment: strand.now, mark: recorder?.note(isWrite ? .write : .read, by: strand, on: cell))
    var rival = cell.write.flatMap { strand.clock.covers($0.moment) ? nil : $0 }
    if rival == nil, isWrite { rival = cell.reads.first { !strand.clock.covers($0.moment) } }
    // The last release of an object comes after every use of it, and so does what its deinit touches.
    if let rival, Runtime.isGlobal(cell.address) || !Runtime.isInDeinit {
      recorder?.noteRace(rival.mark, access.mark)
      abandon(.failed(.dataRace, summary: nil))
    }
    if isWrite {
      (cell.write, lastWrite) = (access, steps)
      cell.reads.removeAll(keepingCapacity: true)
    } else if let index = cell.reads.firstIndex(where: { $0.moment.strand == strand.id }) {
      cell.reads[index] = access
    } else {
      cell.reads.append(access)
    }
  }
}
