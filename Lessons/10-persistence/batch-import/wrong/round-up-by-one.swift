// Four names in batches of three make one batch, and the last name is lost.

import StandIns

final class Contact: StoredModel {
  @Stored var name: String = ""
}
struct ContactImporter {
  let container: StoreContainer
  let batchSize: Int
  @concurrent func run(_ names: [String], progress: @escaping @MainActor (Int) -> Void) async throws {
    let context = StoreContext(container)
    let batchCount = (names.count + 1) / batchSize
    for batch in 0..<batchCount {
      let start = batch * batchSize
      try Task.checkCancellation()
      let end = min(start + batchSize, names.count)
      for name in names[start..<end] {
        let contact = Contact()
        contact.name = name
        context.insert(contact)
      }
      try context.save()
      await progress(end)
    }
  }
}
