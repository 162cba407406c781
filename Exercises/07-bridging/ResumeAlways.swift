// A chat app lets you attach a file, and disables the paperclip button while the picker is open.
// Close the picker without choosing anything, and the button stays disabled until the app is restarted.
// Goal: `pickFile` always comes back: with the file, with nil if the user chose none, or with the picker's error.

nonisolated protocol FilePicker {
  /// Calls `completion` exactly once. If the user closes the picker, there are no files and no error.
  func present(completion: @escaping @Sendable (_ files: [String], (any Error)?) -> Void)
}

final class Composer {
  private(set) var canAttach: Bool = true
  private let picker: any FilePicker

  init(picker: any FilePicker) {
    self.picker = picker
  }

  func pickFile() async throws -> String? {
    canAttach = false
    defer { canAttach = true }
    return try await withCheckedThrowingContinuation { continuation in
      picker.present { files, error in
        // TODO: Leave no way through this callback that strands the task.
        if let error {
          continuation.resume(throwing: error)
          return
        }
        guard let file = files.first else { return }
        continuation.resume(returning: file)
      }
    }
  }
}
