// Looks for cancellation between the save and the report, so the last saved batch is never reported.

import StandIns

final class Contact: StoredModel {
  @Stored var name: String = ""
}

struct ContactImporter {
  let container: StoreContainer
  let batchSize: Int

  /// Saves the contacts, `batchSize` at a time. After each save, `progress` gets the number saved so far.
  /// If the task is cancelled, it keeps the batches that it has saved, and throws `CancellationError`.
  @concurrent func run(_ names: [String], progress: @escaping @MainActor (Int) -> Void) async throws {
    let context = StoreContext(container)
    for start in stride(from: 0, to: names.count, by: batchSize) {
      let end = min(start + batchSize, names.count)
      for name in names[start..<end] {
        let contact = Contact()
        contact.name = name
        context.insert(contact)
      }
      try context.save()
      try Task.checkCancellation()
      await progress(end)
    }
  }
}
