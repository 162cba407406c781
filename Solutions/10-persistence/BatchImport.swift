// A batch is the unit of everything: one save, one report, and one chance to stop.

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
      // Between batches nothing is half done, so this is the place to stop.
      try Task.checkCancellation()
      let end = min(start + batchSize, names.count)
      for name in names[start..<end] {
        let contact = Contact()
        contact.name = name
        context.insert(contact)
      }
      try context.save()
      // Only what is saved is reported. The context stays here, and only a number goes to the main actor.
      await progress(end)
    }
  }
}
