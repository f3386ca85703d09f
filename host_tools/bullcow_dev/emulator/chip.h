// What processor.c and peripherals.c share. chip.py compiles them and reads their globals.
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <unicorn/unicorn.h>

typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;
typedef uint64_t u64;

#define RAM_AT 0x20000000
#define ROM_SIZE 0x80000
#define RAM_SIZE 0x30000

// Time is in picoseconds. These four are the estimates that every figure rests on.
#define MS 1000000000ULL
#define INSTRUCTION_TIME 12500
#define DISPLAY_BYTE_TIME 333333 // SPI at 24 MHz.
#define ERASE_TIME (45 * MS)
#define PAGE_TIME (6 * MS / 10)

extern u8 rom[ROM_SIZE], ram[RAM_SIZE];
extern u64 now, last_pixel, display_bytes, flash_time;
extern bool ticking, tick_flag, was_reset;

static inline u8 *memory(u32 address) {
  return address >= RAM_AT ? ram + (address - RAM_AT) : rom + address;
}
static inline u32 word(u32 address) { return *(u32 *)memory(address); }

void attach_peripherals(uc_engine *core);
