# %% [markdown]
# # Inner products and fitting functions

# %%
print("Inner products and fitting functions")
