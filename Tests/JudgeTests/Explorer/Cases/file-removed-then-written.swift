// Saving removes the file and then writes it, so a reader in between finds nothing.
import Foundation
import Interleaving
import Testing

func readWhileSaving(_ save: @escaping @Sendable (URL) throws -> Void) async throws -> Data? {
  let file = FileManager.default.temporaryDirectory.appending(path: "menu-\(getpid())-\(UUID())")
  try Data("soup".utf8).write(to: file)
  defer { try? FileManager.default.removeItem(at: file) }
  let saving = Task { try save(file) }
  let reading = Task { try? Data(contentsOf: file) }
  try await saving.value
  return await reading.value
}

@Test(.everySchedule) func brokenRemovesFirst() async throws {
  let menu = try await readWhileSaving {
    try FileManager.default.removeItem(at: $0)
    try Data("stew".utf8).write(to: $0)
  }
  #expect(menu?.count == 4)
}

@Test(.everySchedule) func notedReplacesAtomically() async throws {
  let menu = try await readWhileSaving { try Data("stew".utf8).write(to: $0, options: .atomic) }
  #expect(menu?.count == 4)
}
