// Saves and reports after each contact.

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
    for (index, name) in names.enumerated() {
      try Task.checkCancellation()
      let contact = Contact()
      contact.name = name
      context.insert(contact)
      try context.save()
      await progress(index + 1)
    }
  }
}
