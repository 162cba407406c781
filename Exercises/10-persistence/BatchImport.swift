// An address book imports contacts from a file. With 50,000 of them the progress bar never moves,
// Cancel does nothing, and a full disk near the end throws the whole import away.
// Goal: save in batches, report each batch once it is saved, and stop between batches when cancelled.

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
    // TODO: Do what the comment above promises.
    let context = StoreContext(container)
    for name in names {
      let contact = Contact()
      contact.name = name
      context.insert(contact)
    }
    try context.save()
    await progress(names.count)
  }
}
