/// The accesses to one variable that a later one could race with.
package struct Variable {
  package struct Access {
    let moment: Moment
    /// The witness's mark of it.
    let mark: AnyObject?
  }

  private var write: Access?
  /// The latest of each strand, since that write.
  private var reads: [Access] = []

  package init() {}

  /// An earlier access that nothing orders before this one, where at least one of the two writes.
  package func rival(of strand: Strand, isWrite: Bool) -> Access? {
    if let write, !strand.clock.sees(write.moment) { return write }
    return isWrite ? reads.first { !strand.clock.sees($0.moment) } : nil
  }

  mutating func record(_ access: Access, isWrite: Bool) {
    if isWrite {
      write = access
      reads.removeAll(keepingCapacity: true)
    } else if let index = reads.firstIndex(where: { $0.moment.strand == access.moment.strand }) {
      reads[index] = access
    } else {
      reads.append(access)
    }
  }
}
