# Halves the time that llama-cpp-python takes to compile, by leaving out llama.cpp's library for
# its command-line tools. The package forces that option on, so -D alone cannot turn it off.
#   CMAKE_ARGS="-DLLAVA_BUILD=OFF -DCMAKE_PROJECT_llama.cpp_INCLUDE=$PWD/scripts/llama.cmake"
set(LLAMA_BUILD_COMMON OFF CACHE BOOL "" FORCE)
