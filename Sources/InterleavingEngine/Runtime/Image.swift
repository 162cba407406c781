import Glibc
import InterleavingHooks

/// The executable or a library, as it is loaded.
struct Image {
  let path: String
  let addresses: Range<UInt>

  /// The empty name is the executable.
  init(named name: String) {
    let image = interleaving_find_image(name)
    path = image.end == 0 ? "" : String(cString: image.path)
    addresses = image.start..<image.end
  }

  /// The symbols that it takes from other images, each with its slot if it is called through one.
  func imports() -> [(name: UnsafePointer<CChar>, slot: UInt?)] {
    let base = UnsafeRawPointer(bitPattern: addresses.lowerBound)!
    let header = base.load(as: Elf64_Ehdr.self)
    let segments = UnsafeBufferPointer(
      start: (base + Int(header.e_phoff)).assumingMemoryBound(to: Elf64_Phdr.self), count: Int(header.e_phnum))
    guard let dynamic = segments.first(where: { $0.p_type == PT_DYNAMIC }) else { return [] }
    let entries = UnsafeBufferPointer(
      start: (base + Int(dynamic.p_vaddr)).assumingMemoryBound(to: Elf64_Dyn.self),
      count: Int(dynamic.p_memsz) / MemoryLayout<Elf64_Dyn>.size)
    // The loader has made the addresses here absolute.
    func value(_ tag: Int32) -> UInt { entries.first { $0.d_tag == tag }.map { UInt($0.d_un.d_val) } ?? 0 }
    guard let symbols = UnsafePointer<Elf64_Sym>(bitPattern: value(DT_SYMTAB)),
      let strings = UnsafePointer<CChar>(bitPattern: value(DT_STRTAB))
    else { return [] }
    return [(DT_JMPREL, DT_PLTRELSZ), (DT_RELA, DT_RELASZ)].flatMap { table, size in
      let relocations = UnsafeBufferPointer(
        start: UnsafePointer<Elf64_Rela>(bitPattern: value(table)),
        count: Int(value(size)) / MemoryLayout<Elf64_Rela>.size)
      return relocations.filter { $0.r_info >> 32 != 0 }.map { relocation in
        let name = strings + Int(symbols[Int(relocation.r_info >> 32)].st_name)
        return (name, table == DT_JMPREL ? addresses.lowerBound + UInt(relocation.r_offset) : nil)
      }
    }
  }

  /// Calls `visit` with each function and each writable variable in the file's symbol table.
  func forEachSymbol(_ visit: (_ name: UnsafePointer<CChar>, _ addresses: Range<UInt>, _ isVariable: Bool) -> Void) {
    let file = open(path, O_RDONLY)
    guard file >= 0 else { return }
    defer { close(file) }
    let size = Int(lseek(file, 0, SEEK_END))
    guard let bytes = mmap(nil, size, PROT_READ, MAP_PRIVATE, file, 0), bytes != MAP_FAILED else { return }
    defer { munmap(bytes, size) }

    let header = bytes.load(as: Elf64_Ehdr.self)
    let sections = UnsafeBufferPointer(
      start: (bytes + Int(header.e_shoff)).assumingMemoryBound(to: Elf64_Shdr.self), count: Int(header.e_shnum))
    guard let table = sections.first(where: { $0.sh_type == SHT_SYMTAB }) else { return }
    func strings(_ index: Int) -> UnsafePointer<CChar> {
      UnsafeRawPointer(bytes + Int(sections[index].sh_offset)).assumingMemoryBound(to: CChar.self)
    }
    let writable = sections.map {
      [".data", ".bss"].contains(String(cString: strings(Int(header.e_shstrndx)) + Int($0.sh_name)))
    }
    let symbols = UnsafeBufferPointer(
      start: (bytes + Int(table.sh_offset)).assumingMemoryBound(to: Elf64_Sym.self),
      count: Int(table.sh_size / table.sh_entsize))
    for symbol in symbols where symbol.st_size > 0 && Int(symbol.st_shndx) < sections.count {
      let isVariable = writable[Int(symbol.st_shndx)]
      guard isVariable || symbol.st_info & 0xF == STT_FUNC else { continue }
      let start = addresses.lowerBound + UInt(symbol.st_value)
      visit(strings(Int(table.sh_link)) + Int(symbol.st_name), start..<start + UInt(symbol.st_size), isVariable)
    }
  }
}
