import Interleaving

/// Stands in for `ModelContext` and `NSManagedObjectContext`: a scratch pad of models and unsaved changes.
/// It is not Sendable, and its work is synchronous.
public final class StoreContext {
  enum Role {
    case plain
    case fixture
    case transaction(StoreContents)
    case confined(to: ObjectIdentifier)
  }

  public let container: StoreContainer
  private let role: Role
  private var registered: [Int: StoredModel] = [:]
  private var inserted: [StoredModel] = []
  private var deleted: Set<Int> = []

  public convenience init(_ container: StoreContainer) { self.init(container, role: .plain) }

  init(_ container: StoreContainer, role: Role) {
    self.container = container
    self.role = role
  }

  public func insert(_ model: StoredModel) {
    QueueContext.require(queue)
    guard model.row == nil, !inserted.contains(where: { $0 === model }) else { return }
    for column in model.columns { column.queue = queue }
    inserted.append(model)
  }

  public func delete(_ model: StoredModel) {
    QueueContext.require(queue)
    inserted.removeAll { $0 === model }
    if let row = model.row { deleted.insert(row) }
  }

  /// Every model of the type, oldest first, with this context's unsaved changes. It costs 200 ms.
  public func fetch<Model: StoredModel>(_ type: Model.Type) -> [Model] {
    QueueContext.require(queue)
    let rows = contents.rows
    let saved = rows.keys.sorted().compactMap { load(type, row: $0, from: rows) }
    report(.fetched)
    return saved + inserted.compactMap { $0 as? Model }
  }

  /// This context's own model for the identifier. Nil if it was deleted, or is another context's temporary one.
  public func model<Model: StoredModel>(_ type: Model.Type, for id: StoredID) -> Model? {
    QueueContext.require(queue)
    guard let row = id.row else { return inserted.first { $0.id == id } as? Model }
    return load(type, row: row, from: contents.rows)
  }

  /// Writes all of this context's changes, or none. New models get their permanent identifiers.
  public func save() throws(StoreError) {
    QueueContext.require(queue)
    let edited = registered.filter { !deleted.contains($0.key) && $0.value.columns.contains { $0.isChanged } }
    let changes = inserted.count + edited.count + deleted.count
    guard changes > 0 else { return }
    if case .transaction = role { throw .readOnly }
    if case .fixture = role {} else if Simulation.fails("save") { throw .diskFull }
    guard let firstRow = container.contents.change({ write(edited, to: &$0) }) else { throw .diskFull }
    for (row, model) in zip(firstRow..., inserted) {
      model.row = row
      registered[row] = model
    }
    for column in (inserted + edited.values).flatMap(\.columns) { column.isChanged = false }
    for row in deleted { registered[row] = nil }
    (inserted, deleted) = ([], [])
    report(.saved(changes: changes))
  }

  /// Discards all of this context's unsaved changes.
  public func rollback() {
    QueueContext.require(queue)
    (inserted, deleted) = ([], [])
    let rows = contents.rows
    for (row, model) in registered {
      for (column, value) in zip(model.columns, rows[row]?.values ?? []) {
        column.storedValue = value
        column.isChanged = false
      }
    }
  }

  private var queue: ObjectIdentifier? { if case .confined(let queue) = role { queue } else { nil } }

  private var contents: StoreContents {
    if case .transaction(let contents) = role { contents } else { container.contents.value }
  }

  private func load<Model: StoredModel>(_ type: Model.Type, row: Int, from rows: [Int: StoreRow]) -> Model? {
    guard let saved = rows[row], saved.type == ObjectIdentifier(type), !deleted.contains(row) else { return nil }
    let known = registered[row] as? Model
    let model = known ?? Model()
    model.row = row
    registered[row] = model
    for (column, value) in zip(model.columns, saved.values) where known == nil || !column.isChanged {
      column.storedValue = value
      column.isChanged = false
      column.queue = queue
    }
    return model
  }

  /// Returns the row of the first new model, or nil if the changes do not fit.
  private func write(_ edited: [Int: StoredModel], to contents: inout StoreContents) -> Int? {
    var rows = contents.rows.filter { !deleted.contains($0.key) }
    guard rows.count + inserted.count <= contents.capacity else { return nil }
    // Only changed properties are written, so two contexts may edit different properties of one model.
    for (row, model) in edited {
      for (index, column) in model.columns.enumerated() where column.isChanged {
        rows[row]?.values[index] = column.storedValue
      }
    }
    let firstRow = contents.lastRow + 1
    for (row, model) in zip(firstRow..., inserted) {
      rows[row] = StoreRow(type: ObjectIdentifier(type(of: model)), values: model.columns.map { $0.storedValue })
    }
    contents.rows = rows
    contents.lastRow += inserted.count
    return firstRow
  }

  private func report(_ event: StoreEvent) {
    if case .fixture = role { return }
    if event == .fetched { Simulation.work(for: .milliseconds(200), "fetch") }
    container.observer(event, container)
  }
}
