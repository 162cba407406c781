// Resumes, but reports a closed picker as a failure.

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
        if let error {
          continuation.resume(throwing: error)
          return
        }
        guard let file = files.first else { return continuation.resume(throwing: CancellationError()) }
        continuation.resume(returning: file)
      }
    }
  }
}
