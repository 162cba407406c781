import InterleavingHooks
import InterleavingModel
import InterleavingWire

/// What the explorer knows about one address.
final class Cell {
  let address: UInt
  fileprivate var next: Unmanaged<Cell>?

  var variable: Variable = Variable()
  /// Whether Swift announces each access to it. If it does, plain loads and stores add nothing.
  var isAnnounced: Bool = false
  var isPassedInout: Bool = false

  var resource: Resource?
  var strand: Strand?
  var birth: Birth?
  var group: Group?

  var lifetime: Lifetime?
  /// The state of whatever primitive lives here.
  var attachment: AnyObject?

  init(address: UInt) { self.address = address }

  func primitive<Primitive: AnyObject>() -> Primitive? {
    guard let attachment, type(of: attachment) == Primitive.self else { return nil }
    return unsafeDowncast(attachment, to: Primitive.self)
  }
}

/// The cells of one run. The buckets belong to the hooks, which use them to skip addresses that nobody watches.
struct Memory {
  private let buckets: UnsafeMutablePointer<Unmanaged<Cell>?> = UnsafeMutableRawPointer(interleaving_buckets())
    .assumingMemoryBound(to: Unmanaged<Cell>?.self)
  private var used: [Int] = []
  /// Blocks that the test reaches through unsafe pointers.
  var unsafeBlocks: [Range<UInt>] = []

  private static let granule: UInt = UInt(INTERLEAVING_GRANULE)
  private static let bucketCount: UInt = UInt(INTERLEAVING_BUCKETS)

  private static func bucket(of address: UInt) -> Int { Int(address / granule % bucketCount) }

  func existing(at address: UInt) -> Cell? {
    var link = buckets[Self.bucket(of: address)]
    while let cell = link?.takeUnretainedValue() {
      if cell.address == address { return cell }
      link = cell.next
    }
    return nil
  }

  mutating func cell(at address: UInt) -> Cell {
    if let cell = existing(at: address) { return cell }
    let (cell, bucket) = (Cell(address: address), Self.bucket(of: address))
    if buckets[bucket] == nil { used.append(bucket) }
    cell.next = buckets[bucket]
    buckets[bucket] = .passRetained(cell)
    return cell
  }

  mutating func resource(at address: UInt, _ kind: ResourceKind) -> Resource {
    let cell = cell(at: address)
    if let resource = cell.resource, resource.kind == kind { return resource }
    let resource = Resource(kind)
    cell.resource = resource
    return resource
  }

  mutating func primitive<Primitive: AnyObject>(at address: UInt, make: () -> Primitive) -> Primitive {
    if let primitive: Primitive = existing(at: address)?.primitive() { return primitive }
    let primitive = make()
    cell(at: address).attachment = primitive
    return primitive
  }

  mutating func forgetVariables(in range: Range<UInt>) {
    forget(range) { $0.resource == nil && $0.attachment == nil && $0.lifetime == nil }
  }

  /// Drops each cell in the range for which `shouldForget` is true.
  mutating func forget(_ range: Range<UInt>, where shouldForget: (Cell) -> Bool = { _ in true }) {
    func shouldDrop(_ cell: Cell) -> Bool { range.contains(cell.address) && shouldForget(cell) }
    let granules = UInt(range.count) / Self.granule + 1
    guard granules < used.count else {
      for bucket in used { sweep(bucket, shouldDrop) }
      return
    }
    for step in 0..<granules { sweep(Self.bucket(of: range.lowerBound + step * Self.granule), shouldDrop) }
  }

  mutating func reset() {
    for bucket in used { sweep(bucket) { _ in true } }
    used.removeAll(keepingCapacity: true)
    unsafeBlocks.removeAll()
  }

  private func sweep(_ bucket: Int, _ shouldDrop: (Cell) -> Bool) {
    var link = buckets[bucket].take()
    while let reference = link {
      let cell = reference.takeUnretainedValue()
      link = cell.next
      if shouldDrop(cell) {
        reference.release()
      } else {
        cell.next = buckets[bucket]
        buckets[bucket] = reference
      }
    }
  }
}
